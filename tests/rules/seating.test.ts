import { describe, expect, test } from 'vitest'
import { range, repeat, sum } from '../../src/model/util/lists'
import { catalogue } from '../support/catalogue'
import { crowdOf } from '../support/crowd'
import { seatPhone } from '../support/phones'
import { ownPack, Session } from '../support/session'
import { phoneOf } from '../support/sofa'
import {
  atTables,
  crowdAtSetUp,
  dealNext,
  openTable,
  seatingOf,
  tablesOf,
  tidyBot,
} from '../support/tables'

// How a crowd is split, and who sits where.

const NAMES = crowdOf(60)
const sizes = (session) => seatingOf(session).map(({ length }) => length)
const started = (settings) => crowdAtSetUp('word-imposter', settings).do('start-game')
const tableOf = (session, name) => seatingOf(session).findIndex((names) => names.includes(name))
const tablesOption = (session) => session.host.options.find(({ id }) => id === 'tables')
const leave = (session, name, standIn = null) =>
  session.do({ type: 'leave', person: session.idOf(name), standIn })
const words = (count) => range(count).map((index) => ({ text: `term${index}`, category: 'Ours' }))

/** Plays the round, and goes on as far as the seats for the next. */
const toNextSeats = (session) =>
  tidyBot(session).playRound().do({ type: 'advance-room', seats: true })

describe('the set-up', () => {
  test.each([
    [12, [6, 6]],
    [28, [7, 7, 7, 7]],
    [45, [8, 8, 8, 7, 7, 7]],
    [60, [8, 8, 8, 8, 7, 7, 7, 7]],
  ])('splits %i people into %j', (people, expected) => {
    expect(sizes(started({ people }))).toEqual(expected)
  })

  test('keeps eleven at one table, and lets the host choose another number or a bench', () => {
    expect(started({ people: 11 }).round.seats).toHaveLength(11)
    expect(sizes(started({ people: 28, options: { tables: '3' } }))).toEqual([10, 9, 9])
    expect(started({ people: 28, options: { tables: 'full' } }).round.seats).toHaveLength(11)
  })

  test('offers several first, with its time beside that of one table and a bench', () => {
    const { crowd } = crowdAtSetUp('word-imposter', { people: 28, rounds: 3 }).host.setup
    expect(crowd.map(({ label, chosen }) => [label, chosen])).toEqual([
      ['4 tables of 7', true],
      ['One table and a bench', false],
    ])
    expect(crowd[0].time).toMatch(/^\d+ min: all 28 play 3 rounds\.$/)
    expect(crowd[1].time).toMatch(/^\d+ min: 17 watching at a time, and most play 1 round\.$/)
  })

  test('takes as many tables as the devices allow, and else says what is missing', () => {
    expect(sizes(started({ people: 28, shared: 3 }))).toEqual([7, 7, 7, 7])
    expect(sizes(started({ people: 28, shared: 2 }))).toEqual([10, 9, 9])
    const session = crowdAtSetUp('word-imposter', { people: 28, shared: 1 })
    const missing = '4 tables need 2 more shared devices, or a phone for each player.'
    expect(tablesOption(session).value).toBe('full')
    expect(session.host.setup.crowd[0].problem).toContain(missing)
    session.do({ type: 'set-option', option: 'tables', value: 'several' })
    expect(session.try({ type: 'start-game' }).reason).toContain(missing)
  })

  test('refuses a pool that is too small for a share each', () => {
    const ownPacks = [ownPack('ours', words(3))]
    const options = { pack: 'ours', tables: '4' }
    const session = crowdAtSetUp('word-imposter', { people: 28, ownPacks, options })
    expect(session.try({ type: 'start-game' }).reason).toContain(
      'too few to give 4 tables a share each',
    )
  })

  test('says why a card or a number of people cannot be split', () => {
    const whyNot = (...setup) => tablesOption(crowdAtSetUp(...setup)).choices[0].unavailable
    expect(whyNot('word-imposter', { people: 14, cards: ['equal-leads'] })).toMatch(/one table/)
    expect(whyNot('partners', { people: 13 })).toMatch(/tables of one size/)
  })
})

describe('finding a seat', () => {
  test('the display lists who goes where, and each phone names its table', () => {
    const session = started({ people: 28 })
    const { kind, tables } = session.display.moment
    expect(kind).toBe('seating')
    expect(tables.map(({ people }) => people.map(({ name }) => name))).toEqual(seatingOf(session))
    for (const part of ['name', 'hue', 'emblem'])
      expect(new Set(tables.map(({ badge }) => badge[part])).size).toBe(4)
    expect(session.phoneView(phoneOf(NAMES[0])).table).toMatchObject({
      badge: { name: 'Owls' },
      isCalled: true,
    })
  })

  test('those with no phone are put where there is something to pass round', () => {
    const bare = [NAMES[3], NAMES[9], NAMES[20]]
    const phones = NAMES.slice(0, 24).filter((name) => !bare.includes(name))
    const session = started({ people: 24, phones })
    for (let round = 0; round < 2; round += 1) {
      expect(bare.map((name) => tableOf(session, name))).toEqual([0, 0, 0])
      if (session.game.rounds.length === 0) toNextSeats(dealNext(session))
    }
  })
})

describe('between rounds', () => {
  test.each([1, 2, 3])(
    'over five rounds, each of 28 meets at least 18 others (seed %i)',
    (seed) => {
      const session = crowdAtSetUp('word-imposter', {
        people: 28,
        rounds: 5,
        seed,
        shared: seed === 1 ? 4 : 0,
      })
      for (let round = 0; round < 5; round += 1) tidyBot(dealNext(session)).playRound()
      const met = ({ id }) =>
        new Set(session.game.rounds.flatMap(({ seats }) => (seats.includes(id) ? seats : [])))
          .size - 1
      expect(session.game.rounds).toHaveLength(20)
      expect(Math.min(...session.host.people.map(met))).toBeGreaterThanOrEqual(18)
    },
  )

  test('the tables are kept if the host says so, or the game fixes its roster', () => {
    for (const session of [
      atTables('word-imposter', { options: { mixing: 'keep' } }),
      atTables('teams', { people: 16 }),
    ]) {
      const before = seatingOf(session)
      expect(seatingOf(dealNext(tidyBot(session).playRound()))).toEqual(before)
      expect(tablesOf(session).map(({ round }) => round.opener)).toEqual([1, 1])
    }
  })

  test('pins hold however the tables are mixed', () => {
    const session = crowdAtSetUp('word-imposter', { people: 20, rounds: 4 })
    const pin = (one, other, together) =>
      session.do({
        type: 'pin-people',
        people: [one, other].map((at) => session.idOf(NAMES[at])),
        together,
      })
    pin(0, 19, true)
    pin(19, 10, true)
    pin(1, 2, false)
    for (let round = 0; round < 4; round += 1) {
      const [first, last, middle, one, other] = [0, 19, 10, 1, 2].map((at) =>
        tableOf(dealNext(session), NAMES[at]),
      )
      expect([last, middle, one === other]).toEqual([first, first, false])
      tidyBot(session).playRound()
    }
  })

  test('the host moves a person, but not in mid-round nor so that a table is too small', () => {
    const session = started()
    const move = (index) =>
      session.try({ type: 'seat-person', person: session.idOf(NAMES[index]), table: 1 })
    expect([move(0).ok, move(1).ok]).toEqual([true, true])
    expect(move(2).reason).toBe('Owls: a table needs at least 4 players. Move someone there first.')
    expect(tablesOf(dealNext(session)).map(({ round }) => round.seats.length)).toEqual([4, 8])
    expect(move(2).reason).toBe('People change tables between rounds.')
  })
})

describe('as people come and go', () => {
  test('a latecomer joins the smallest table at the next round', () => {
    const session = atTables('word-imposter', { people: 13, options: { mixing: 'keep' } })
    seatPhone(session, 'Zed')
    dealNext(tidyBot(session).playRound())
    expect([sizes(session), tableOf(session, 'Zed')]).toEqual([[7, 7], 1])
  })

  test('latecomers with no phone go to the laptop’s table, and the sizes stay even', () => {
    const session = started({ people: 18 }).do({ type: 'add-people', names: ['Yan', 'Zed'] })
    expect([sizes(session), tableOf(session, 'Yan'), tableOf(session, 'Zed')]).toEqual([
      [7, 7, 6],
      0,
      0,
    ])
  })

  test('a latecomer who stands in belongs to that table alone', () => {
    const session = atTables('word-imposter')
    const phone = seatPhone(session, 'Zed')
    leave(openTable(session, 1), NAMES[11], session.idOf('Zed'))
    expect(session.phoneView(phone).round).toBe(tablesOf(session)[1].round.id)
    openTable(session, 0).do('redeal')
    const isSeated = ({ round }) => round.seats.includes(session.idOf('Zed'))
    expect(tablesOf(session).map(isSeated)).toEqual([false, true])
  })

  test('one who leaves disturbs their own table alone', () => {
    const session = atTables('word-imposter')
    const [first] = tablesOf(session)
    const [same, other] = tablesOf(leave(session, NAMES[11]))
    expect(same).toBe(first)
    expect(other.round).toMatchObject({ number: 1, redealt: true, seats: { length: 5 } })
  })

  test('a helper keeps their table, and a latecomer to a fixed roster is promised none', () => {
    const session = tidyBot(atTables('word-imposter', { cards: ['helper-seat'] })).playRound()
    const helper = session.idOf(NAMES[11])
    dealNext(
      session.do({ type: 'side-action', action: 'helper-seat', values: [[helper], ['timer']] }),
    )
    expect(tablesOf(session).flatMap(({ round }) => round.seats)).not.toContain(helper)
    expect(session.do('veto', phoneOf(NAMES[11])).display.moment.tables[1].step).toBe('Veto')

    const teams = atTables('teams')
    expect(teams.phoneView(seatPhone(teams, 'Zed')).status).toBe('You are sitting this round out.')
  })

  test('too few for two tables play on at one', () => {
    const session = tidyBot(atTables('word-imposter')).playRound()
    for (const name of NAMES.slice(7, 12)) leave(session, name)
    expect(seatingOf(dealNext(session))).toEqual([NAMES.slice(0, 7)])
  })
})

describe('a suggestion for 28 newcomers and 40 minutes', () => {
  function suggested(session) {
    session.do({ type: 'expect-people', players: 28, newcomers: 28 })
    return session.do({ type: 'suggest-programme', minutes: 40 })
  }

  test.each(range(4))('is about 40 minutes of play for everyone (seed %i)', (seed) => {
    const session = suggested(new Session({ seed }))
    const { items } = session.do({ type: 'open-programme', open: true }).host.programme.planner
    expect(sum(items.map(({ minutes }) => minutes))).toBeGreaterThanOrEqual(34)
    expect(sum(items.map(({ minutes }) => minutes))).toBeLessThanOrEqual(40)
    session.do({ type: 'add-people', names: crowdOf(28) })
    for (const name of crowdOf(28)) seatPhone(session, name)
    for (let left = items.length; left > 0; left -= 1) {
      expect(sizes(session.do('open-setup').do('start-game'))).toEqual(repeat(7, 4))
      session.do('stop-game')
    }
  })

  test('is dealt at one table if the devices never come, and set-up says what is missing', () => {
    const session = suggested(new Session()).do({ type: 'add-people', names: crowdOf(28) })
    const [several, bench] = session.do('open-setup').host.setup.crowd
    expect([several.problem, bench.chosen]).toEqual([
      expect.stringContaining('3 more shared'),
      true,
    ])
    expect(session.do('start-game').round.seats).toHaveLength(11)
  })

  test('is dealt from the host’s own pack, if they chose one', () => {
    const ownPacks = [ownPack('ours', words(60))]
    const session = suggested(
      crowdAtSetUp('word-imposter', { people: 28, ownPacks, options: { pack: 'ours' } }),
    )
    const games = session.state.night.programme.items.map(({ plan }) => plan.settings)
    expect(games.length).toBeGreaterThan(0)
    for (const { game, options } of games) {
      expect(catalogue.game(game).dealing.material).toBeTruthy()
      expect(options).toMatchObject({ pack: 'ours', tables: 'several' })
    }
  })
})
