import { afterEach, describe, expect, test } from 'vitest'
import { createCatalogue } from '../../src/engine/catalogue'
import { pick } from '../../src/engine/random'
import { storedNight } from '../../src/main/history/nights'
import { range, repeat } from '../../src/model/util/lists'
import { displayView } from '../../src/night/views/display'
import { variants } from '../../src/variants'
import { lifeboat } from '../games/lifeboat'
import { Bot, setRounds } from '../support/bot'
import { catalogue } from '../support/catalogue'
import { onDisk } from '../support/history'
import { pairRemote, seatPhone } from '../support/phones'
import { cleanUp } from '../support/process'
import { expectedTotals, recordedTotals } from '../support/second-calculation'
import { seeded } from '../support/seeded'
import { LETTERS, setUp } from '../support/session'
import { SofaBot } from '../support/sofa-bot'

afterEach(cleanUp)

const withLifeboat = createCatalogue([lifeboat], variants)
const NAMES = LETTERS.slice(0, 10).map((letter) => `${letter}${letter.toLowerCase()}xo`)

function atTwoTables(game, settings = {}) {
  const session = setUp(game, { names: NAMES, phones: NAMES, ...settings })
  setRounds(session, 2).do({ type: 'start-game', tables: 2 })
  if (!session.round) session.do('deal')
  return session.slip.kind === 'closed' ? session : session.do('screen-is-private', 'slip')
}

const twoBoats = (settings) => atTwoTables('lifeboat', { catalogue: withLifeboat, ...settings })
const tables = (session) => session.state.night.tables
const phonesAt = (session, table) => session.phones.slice(table * 5, table * 5 + 5)
const open = (session, table) => session.do({ type: 'open-table', table })

/** All that the people at a table are sent. */
const seenAt = (session, table) =>
  JSON.stringify([
    session.view((state, app) => displayView(state, app, table), 'display'),
    phonesAt(session, table).map((phone) => session.phoneView(phone)),
  ])

/** One move at one table, from its own phones or from the console. */
function moveAt(session, table, bot) {
  const phones = tables(session).length > 1 ? phonesAt(session, table) : session.phones
  const phone = phones.find((each) => session.phoneView(each).task)
  if (phone) return bot.useSlip(session.phoneView(phone).task, phone)
  if (session.host.table !== table) open(session, table)
  return session.slip.kind === 'closed' ? bot.host() : bot.useSlip(session.slip)
}

function playTo(session, table, step, bot = new Bot(session, { unruly: false })) {
  while (tables(session)[table]?.round && tables(session)[table].round.step !== step)
    moveAt(session, table, bot)
  return session
}

describe('two tables that play at once', () => {
  test('each has its own people and its own deal', () => {
    const session = twoBoats()
    expect(tables(session).map(({ round }) => round.seats.map((id) => session.nameOf(id)))).toEqual(
      [NAMES.slice(0, 5), NAMES.slice(5)],
    )
    for (const name of NAMES.slice(5)) expect(seenAt(session, 0)).not.toContain(name)
    for (const name of NAMES.slice(0, 5)) expect(seenAt(session, 1)).not.toContain(name)
  })

  test('a whole round at one, with every interruption, changes nothing that the other has or is sent', () => {
    const session = playTo(twoBoats(), 1, 'row')
    const [before, seen] = [tables(session)[1], seenAt(session, 1)]
    const bot = new Bot(session, { unruly: false })
    const [ada] = session.phones
    playTo(session, 0, 'final').do('veto', ada).do('redeal')
    playTo(session, 0, 'final').do('next').do({ type: 'show-rules', shown: true })
    expect(seenAt(session, 1)).toBe(seen)
    session.do('resume').do('undo').do('pause', ada).do('resume', ada)
    while (tables(session)[0].round) {
      moveAt(session, 0, bot)
      expect(tables(session)[1]).toEqual(before)
      expect(seenAt(session, 1)).toBe(seen)
    }
    expect(session.display.say).toBe('Waiting for the other tables.')
    expect(session.try({ type: 'deal' }).reason).toBe('A round is being played.')
  })

  test('a press counts at the table that it names, and a phone’s at its own whatever it names', () => {
    const session = playTo(playTo(twoBoats(), 0, 'final'), 1, 'final')
    const [first, second] = tables(session).map(({ stepVersion }) => stepVersion)
    const send = (from, table, stepVersion, type) =>
      session.runtime.send(from, { table, stepVersion, command: { type } })
    expect(send('console', 0, first, 'next').ok).toBe(true)
    expect(send('console', 0, first, 'next').code).toBe('stale')
    expect(send('console', 1, second, 'next').ok).toBe(true)
    expect(send(session.phones[0], 1, second, 'pause').ok).toBe(true)
    expect(tables(session).map(({ round }) => [round.turn, round.pause])).toEqual([
      [1, 'pause'],
      [1, null],
    ])
  })

  test('each has its own clock, and a restart brings both back paused with their own time', () => {
    const session = playTo(twoBoats({ options: { advance: 'auto' } }), 0, 'final').wait(4000)
    playTo(session, 1, 'final').wait(7000)
    expect(tables(session).map(({ round }) => round.turn)).toEqual([1, 0])
    session.restart()
    expect(tables(session).map(({ round }) => [round.pause, round.clock.leftMs])).toEqual([
      ['restart', 9000],
      ['restart', 3000],
    ])
  })

  test('hands-free paces each, and the next round is dealt at both', () => {
    const session = twoBoats({ handsFree: true })
    const bot = new SofaBot(session, { unruly: false })

    bot.play()
    expect(bot.laptopPresses).toEqual([])
    const { rounds, placings } = session.record.games[0]
    expect(rounds.map(({ number }) => number)).toEqual([1, 1, 2, 2])
    expect(placings.map(({ rounds }) => rounds)).toEqual(repeat(2, 10))
    expect(tables(session)).toHaveLength(1)
  })

  test('a move writes its own table, and nothing else', () => {
    const session = playTo(twoBoats(), 0, 'final')
    const rows = () =>
      Object.fromEntries(session.storage.tonight.db.prepare('SELECT * FROM snapshots').raw().all())
    const before = rows()
    session.do('next')
    expect(Object.keys(before).filter((name) => rows()[name] !== before[name])).toEqual(['table 0'])
  })

  test('the last table to play can still be redealt, and one who leaves disturbs their own table alone', () => {
    const session = playTo(twoBoats(), 0, 'none')
    open(session, 0).do({ type: 'leave', person: session.idOf(NAMES[9]), standIn: null })
    expect(
      tables(session).map(
        ({ round }) => round && [round.number, round.seats.length, round.redealt],
      ),
    ).toEqual([null, [1, 4, true]])
  })
})

describe('as people come and go at two tables', () => {
  const namesAt = (session) =>
    tables(session).map(({ round }) => round.seats.map((id) => session.nameOf(id)))

  test.each([
    [
      'as a stand-in',
      (session) => ({
        type: 'leave',
        person: session.idOf(NAMES[9]),
        standIn: session.idOf('Zed'),
      }),
    ],
    ['at a redeal', () => ({ type: 'redeal' })],
  ])('a latecomer who is seated %s belongs to that table alone', (_how, commandFor) => {
    const session = twoBoats()
    const phone = seatPhone(session, 'Zed')
    open(session, 1).do(commandFor(session))
    expect(session.phoneView(phone)).toMatchObject({
      isPlaying: true,
      round: tables(session)[1].round.id,
    })
    open(session, 0).do('redeal')
    expect(namesAt(session).map((names) => names.includes('Zed'))).toEqual([false, true])
  })

  test('too few for two tables play on at one', () => {
    const session = playTo(playTo(twoBoats(), 0, 'none'), 1, 'none')
    for (const name of NAMES.slice(7))
      session.do({ type: 'leave', person: session.idOf(name), standIn: null })
    expect(namesAt(session.do('deal'))).toEqual([NAMES.slice(0, 7)])
  })
})

test('a remote with no seat hosts the table that the console has open', () => {
  const session = playTo(playTo(twoBoats(), 0, 'final'), 1, 'final')
  const remote = pairRemote(session)
  const press = () => {
    const { stepVersion } = session.phoneView(remote).remote
    session.runtime.send(remote, { stepVersion, command: { type: 'next' } })
    return tables(session).map(({ round }) => round.turn)
  }
  open(session, 1)
  expect(press()).toEqual([0, 1])
  open(session, 0)
  expect(press()).toEqual([1, 1])
})

test('a tie across two tables is played off at one, with all of the tied seated', () => {
  const session = twoBoats()
  playTo(playTo(session, 0, 'none'), 1, 'none').do('deal')
  playTo(playTo(session, 0, 'none'), 1, 'none')
  const tied = session.record.games[0].placings.filter(({ place }) => place === 1)
  expect(tied.length).toBeGreaterThan(1)
  expect(tables(session.do('playoff'))).toHaveLength(1)
  expect(session.round.seats).toEqual(expect.arrayContaining(tied.map(({ id }) => id)))
  expect(playTo(session, 0, 'none').game.status).toBe('finished')
})

test('the opener moves on at each table, whichever finished last', () => {
  const session = playTo(playTo(twoBoats(), 0, 'none'), 1, 'none').do('deal')
  expect(tables(session).map(({ round }) => round.opener)).toEqual([1, 1])
})

test('a game that is stopped while one table is still in its last round has no winner', () => {
  const session = playTo(playTo(twoBoats(), 0, 'none'), 1, 'none').do('deal')
  expect(playTo(session, 0, 'none').do('stop-game').game.status).toBe('unfinished')
})

test.each(['word-imposter', 'two-room'])(
  'two tables of %s are not dealt the same secret',
  (game) => {
    const [one, other] = tables(atTwoTables(game)).map(({ round }) => round.material)
    expect(one).toHaveLength(1)
    expect(one).not.toEqual(other)
  },
)

test('a list of places on show is whole at each table, with its jobs', () => {
  for (const seed of range(6)) {
    for (const { round } of tables(atTwoTables('spy-location', { party: ['jobs'], seed })))
      expect(round.deal.slips.filter(({ job }) => job)).toHaveLength(4)
  }
})

test('a game with a fixed roster, or too few people, is refused several tables', () => {
  const refusal = (game, players) =>
    setUp(game, { players }).try({ type: 'start-game', tables: 2 }).reason
  expect(refusal('teams', 10)).toBe('This game is played at one table.')
  expect(refusal('word-imposter', 7)).toContain('at least 8 players')
})

test('a pack too small to give each table a share is refused', async () => {
  const session = onDisk()
  const entries = [{ text: 'tea' }, { text: 'cake' }, { text: 'jam' }]
  const pack = await session.ask('save-pack', { id: null, name: 'Ours', kind: 'words', entries })
  setUp('word-imposter', { session, players: 8, options: { pack } })
  expect(session.try({ type: 'start-game', tables: 2 }).reason).toContain('too small to share')
})

const splittable = catalogue.games.filter(({ seating }) => !seating.fixedRoster).map(({ id }) => id)

test.each(splittable)('bots play %s at two tables, in any order, to the right scores', (game) => {
  const session = atTwoTables(game, { party: game === 'just-one' ? ['short-deck'] : [] })
  const [bot, random] = [new Bot(session, { unruly: false }), seeded(5)]
  for (let moves = 0; session.game.status === 'playing'; moves += 1) {
    if (moves > 3000) throw new Error(`The game never ended: ${session.display.say}`)
    const playing = range(tables(session).length).filter((table) => tables(session)[table].round)
    if (playing.length > 0) moveAt(session, pick(playing, random), bot)
    else session.do('deal')
  }
  const [record] = storedNight(session.storage.history, session.state.night.id).games
  expect(recordedTotals(record)).toEqual(expectedTotals(session.game))
})
