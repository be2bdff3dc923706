import { describe, expect, test } from 'vitest'
import { createCatalogue } from '../../src/engine/catalogue'
import { range, repeat, unique } from '../../src/model/util/lists'
import { hostView } from '../../src/night/views/console'
import { displayView, followerView } from '../../src/night/views/display'
import { phoneViews } from '../../src/night/views/phone'
import { variants } from '../../src/variants'
import { lifeboat } from '../games/lifeboat'
import { isHidden } from '../support/catalogue'
import { crowdOf } from '../support/crowd'
import { exported } from '../support/exports'
import { connectSharedDevice, pairRemote, seatPhone } from '../support/phones'
import { ownPack } from '../support/session'
import { onSofa, phoneOf, sofaTo } from '../support/sofa'
import {
  atTables,
  crowdAtSetUp,
  dealNext,
  devicesAt,
  openTable,
  seatingOf,
  tablesOf,
  tidyBot,
} from '../support/tables'

// A round at several tables. Who sits where is in seating.test.ts.

const NAMES = crowdOf(12)
const PAIRS = range(24).map((index) => ({ text: `term${index}`, decoy: `term${index ^ 1}` }))
const twoTables = (settings) => atTables('word-imposter', settings)
const playTo = (session, table, step) => tidyBot(session).playTableTo(table, step)
const bothAt = (step, settings) => playTo(playTo(twoTables(settings), 0, step), 1, step)
const pauses = (session) => tablesOf(session).map(({ round }) => round.pause)
const sendTo = (session, table, command, from = 'console') =>
  session.runtime.send(from, { table, stepVersion: tablesOf(session)[table].stepVersion, command })

describe('each table goes at its own pace', () => {
  test('a press counts at the table that it names, and a phone’s at its own whatever it names', () => {
    const session = bothAt('final')
    const { stepVersion } = tablesOf(session)[0]
    const next = () =>
      session.runtime.send('console', { table: 0, stepVersion, command: { type: 'next' } })
    expect([next().ok, next().code]).toEqual([true, 'stale'])
    expect(sendTo(session, 1, { type: 'pause' }, devicesAt(session, 0)[0]).ok).toBe(true)
    expect(tablesOf(session).map(({ round }) => [round.turn, round.pause])).toEqual([
      [1, 'pause'],
      [0, null],
    ])
  })

  test('a restart brings every table back paused with its own time, and one press goes on', () => {
    const session = playTo(twoTables({ shared: 2 }), 0, 'clue-1').wait(4000)
    playTo(session, 1, 'clue-1').wait(3000).restart()
    expect(tablesOf(session).map(({ round }) => [round.pause, round.clock.leftMs])).toEqual([
      ['restart', 3000],
      ['restart', 7000],
    ])
    expect(session.display.headline).toBe('Paused')
    expect(pauses(session.do(session.host.controls.actions[0].command))).toEqual([null, null])
  })

  test('a move writes its own table, and nothing else', () => {
    const session = playTo(twoTables({ options: { turn: 'untimed' } }), 0, 'final')
    const rows = () =>
      Object.fromEntries(session.storage.tonight.db.prepare('SELECT * FROM snapshots').raw().all())
    const before = rows()
    sendTo(session, 0, { type: 'next' })
    expect(Object.keys(before).filter((name) => rows()[name] !== before[name])).toEqual(['table 0'])
  })

  test('a table’s reveal is on its own devices at once, and the room’s waits for the last', () => {
    const session = playTo(twoTables(), 0)
    const { answer } = tablesOf(session)[0].finished.deal
    const word = new RegExp(`\\b${answer}\\b`, 'i')
    expect(JSON.stringify(session.phoneView(devicesAt(session, 0)[0]))).toMatch(word)
    expect(JSON.stringify(session.view((...source) => followerView(...source, 0)))).toMatch(word)
    expect(JSON.stringify([session.display, session.host.tables])).not.toMatch(word)
    expect(session.display.moment.tables.map(({ state }) => state)).toEqual(['done', 'playing'])
    expect(session.try({ type: 'deal' }).reason).toBe('A round is being played.')

    const { kind, tables } = playTo(session, 1).display.moment
    expect(kind).toBe('round-up')
    expect(tables.map((table) => [table.answer, table.hidden.length])).toEqual(
      session.game.rounds.map(({ deal }) => [deal.answer, 1]),
    )
    const ranking = session.do('advance-room').display.panels.flatMap(({ rows }) => rows)
    expect(ranking.map(({ text }) => text)).toEqual(expect.arrayContaining(NAMES))
  })

  test('a tile does not give away a catch by calling on the imposter for a last guess', () => {
    const session = playTo(twoTables({ party: ['last-guess'] }), 0, 'vote')
    const imposter = tablesOf(session)[0].round.deal.slips.findIndex(isHidden)
    for (const [seat, phone] of devicesAt(session, 0).entries())
      session.do(
        { type: 'slip-answer', seat, value: [`${seat === imposter ? 'pass' : imposter}`] },
        phone,
      )
    const [tile] = playTo(session, 0, 'last-guess').display.moment.tables
    expect([tile.step, tile.state, tile.people.filter(({ lit }) => lit)]).toEqual([
      'The reveal',
      'playing',
      [],
    ])
  })

  test('the display’s sentence and cue, which the narrator and the sounds follow, are the room’s', () => {
    const session = twoTables({ people: 24 })
    const [bot, heard] = [tidyBot(session), new Set()]
    for (; tablesOf(session).length > 1; bot.move()) {
      const { say, cue, clock } = session.display
      heard.add(JSON.stringify([say, cue, clock]))
    }
    expect(heard.size).toBe(1)
  })

  test('with hands-free on, a whole game needs no press at the console', () => {
    const session = crowdAtSetUp('word-imposter', { handsFree: true }).do('start-game')
    const bot = tidyBot(session)
    for (let moves = 0; session.game.status === 'playing'; moves += 1) {
      expect(moves, session.display.say).toBeLessThan(1000)
      const agrees = session.phones.some((phone) => bot.press(phone, session.phoneView(phone).move))
      if (tablesOf(session).length > 1) bot.move()
      else if (!agrees) session.wait(session.runtime.untilDeadline())
    }
    expect(bot.hostPresses).toEqual([])
    const { rounds, placings } = session.record.games[0]
    expect(rounds.map(({ number, table }) => `${number} ${table.name}`)).toEqual([
      '1 Owls',
      '1 Lions',
      '2 Owls',
      '2 Lions',
    ])
    expect(placings.map(({ rounds }) => rounds)).toEqual(repeat(2, 12))
  })

  test('what is kept of the views from move to move is what would be built afresh', () => {
    const session = twoTables({ people: 18, shared: 1, phones: crowdOf(18), remote: true })
    const { channels } = session.runtime
    const [bot, sent] = [tidyBot(session), new Map()]
    const devices = [...session.phones, ...session.sharedDevices, session.remote]
    const keep = (name) => (json) => sent.set(name, JSON.parse(json).view)
    for (const { phone } of devices) channels.phones.watch(phone, keep(phone))
    for (const screen of ['display', 'console']) channels[screen].watch(keep(screen))
    for (let moves = 0; session.game.rounds.length === 0; moves += 1) {
      bot.move()
      // A copy of the context shares nothing with what was kept.
      const afresh = (build) => session.view((state, app) => build(state, { ...app }))
      const { phone } = devices[moves % devices.length]
      expect([sent.get('display'), sent.get('console'), sent.get(phone)]).toEqual(
        [displayView, hostView, (...source) => phoneViews(...source)(phone)].map(afresh),
      )
    }
  })

  test('in Just One the next prompt is dealt by itself, as it is at one table', () => {
    const session = tidyBot(atTables('just-one', { shared: 2 })).playRound()
    expect(tablesOf(session.wait(20_000)).map(({ round }) => round.number)).toEqual([2, 2])
  })

  test('a game from outside the app is split with no code of its own', () => {
    const session = atTables('lifeboat', { catalogue: createCatalogue([lifeboat], variants) })
    expect(
      tidyBot(session)
        .playRound()
        .game.rounds.map(({ table }) => table),
    ).toEqual([0, 1])
  })
})

describe('shared devices', () => {
  test('one goes round for slips and ballots, and between those has the stage and the next button', () => {
    const session = twoTables({ shared: 2 })
    const [device] = session.sharedDevices
    const holders = range(6).map(() => {
      const { name, seat } = session.phoneView(device).task
      session.do({ type: 'slip-done', seat, newWord: false }, device)
      return name
    })
    expect(holders).toEqual(seatingOf(session)[0])
    playTo(session, 0, 'clue-1')
    const { task, stage, actions } = session.phoneView(device)
    expect([task, stage.seats.length, actions[0].command]).toEqual([null, 6, { type: 'next' }])
    expect(session.slip.kind).toBe('closed')
  })

  test('it skips those who have a phone of their own', () => {
    const session = twoTables({ shared: 2, phones: NAMES.slice(0, 2) })
    expect(session.phoneView(session.sharedDevices[0]).task.name).toBe(NAMES[2])
    expect(session.phoneView(phoneOf(NAMES[1])).task.name).toBe(NAMES[1])
  })

  test('the laptop is the device of the table that has none', () => {
    const session = twoTables({ shared: 1 }).do('screen-is-private', 'slip')
    expect([session.host.table, session.slip.name]).toEqual([1, NAMES[6]])
  })

  test('it can do only what its screen offers, and only at its own table', () => {
    const session = twoTables({ shared: 2 })
    const [device] = session.sharedDevices
    const refused = [
      { type: 'slip-done', seat: 3, newWord: false },
      { type: 'next' },
      { type: 'redeal' },
      { type: 'pause', all: true },
      { type: 'hurry-table' },
      { type: 'unveil', shown: true },
    ].filter((command) => !session.try(command, device).ok)
    expect(refused).toHaveLength(6)
    const other = tablesOf(session)[1]
    sendTo(session, 1, { type: 'slip-done', seat: 0, newWord: false }, device)
    expect(tablesOf(session)[1]).toBe(other)
  })

  test('“Let everyone in” leaves it out, and the remote cannot let it in during a round', () => {
    const session = twoTables({ remote: true })
    const tablet = { phone: 'tablet' }
    session.do('join-as-table', tablet).try({ type: 'approve-phones', phones: ['tablet'] })
    expect(session.try({ type: 'approve-phone', phone: 'tablet' }, session.remote).ok).toBe(false)
    expect(session.phoneView(tablet).kind).toBe('waiting')
  })

  test('during a game, a new one chooses its table', () => {
    const session = twoTables({ people: 18 })
    const tablet = { phone: 'tablet' }
    expect(session.phoneView(tablet).freeTables.map(({ number }) => number)).toEqual([0, 1, 2])
    session.do({ type: 'join-as-table', table: 2 }, tablet)
    session.do({ type: 'approve-phone', phone: 'tablet' })
    expect(session.phoneView(tablet).round).toBe(tablesOf(session)[2].round.id)
    session.runtime.announce({ network: { ...session.runtime.app.network, connected: ['tablet'] } })
    expect(session.try({ type: 'join-as-table', table: 2 }, { phone: 'other' }).ok).toBe(false)
  })

  test('one that has died is replaced in mid-round', () => {
    const session = twoTables({ shared: 2 })
    const [live, dead] = session.sharedDevices
    const { task } = session.phoneView(dead)
    session.runtime.announce({
      network: { ...session.runtime.app.network, connected: [live.phone] },
    })
    expect(session.phoneView(connectSharedDevice(session)).task).toEqual(task)
    expect(session.phoneView(dead).kind).toBe('join')
  })
})

describe('pauses and vetoes', () => {
  test('a phone’s stop its own table, and the host’s stops all', () => {
    const session = bothAt('clue-1')
    const [[owl], [lion]] = [devicesAt(session, 0), devicesAt(session, 1)]
    expect(pauses(session.do('pause', owl))).toEqual(['pause', null])
    expect(pauses(session.do('resume', owl).do('veto', lion))).toEqual([null, 'veto'])
    expect(session.try({ type: 'pause', all: true }, owl).ok).toBe(false)
    expect(pauses(session.do({ type: 'pause', all: true }))).toEqual(['room', 'veto'])
    expect(session.try({ type: 'resume' }, owl).ok).toBe(false)
    expect(pauses(session.do('resume-all'))).toEqual([null, 'veto'])
  })

  test('the host’s pause outlasts a veto, a redeal and a leaver', () => {
    const session = bothAt('clue-1', { shared: 2 }).do({ type: 'pause', all: true })
    const [owls, lions] = session.sharedDevices
    session.do('veto', owls).do('redeal', owls).do('veto', lions).do('resume', lions)
    expect(pauses(session)).toEqual(['room', 'room'])
    session.do({ type: 'leave', person: session.idOf(NAMES[11]), standIn: null })
    expect(pauses(session)).toEqual(['room', 'room'])
    expect(pauses(openTable(session, 1).do('resume'))).toEqual(['room', null])
    expect(pauses(session.do('resume-all'))).toEqual([null, null])
  })

  test('for a class, a pause is an unnamed request, and a veto still acts at once', () => {
    const session = bothAt('clue-1').do({ type: 'set-pauses', byRequest: true })
    const [owl] = devicesAt(session, 0)
    expect(pauses(session.do('pause', owl))).toEqual([null, null])
    expect(session.host.pauseRequests).toEqual([
      { table: 0, text: 'Owls: somebody asks for a pause.' },
    ])
    const answer = (granted) => session.do({ type: 'answer-pause', table: 0, granted })
    expect([pauses(answer(false)), session.host.pauseRequests]).toEqual([[null, null], []])
    session.do('pause', owl)
    expect(pauses(answer(true))).toEqual(['pause', null])
    expect(pauses(session.do('veto', devicesAt(session, 1)[0]))).toEqual(['pause', 'veto'])
  })

  test('a phone on the bench can only ask for a pause', () => {
    const session = sofaTo(
      onSofa('word-imposter', { players: 13, options: { tables: 'full' } }),
      'clue-1',
    )
    const benched = session.phones.find((phone) => !session.phoneView(phone).isPlaying)
    expect(session.try({ type: 'veto' }, benched).ok).toBe(false)
    expect(session.do('pause', benched).round.pause).toBeNull()
    expect(session.host.pauseRequests).toEqual([
      { table: null, text: 'Somebody asks for a pause.' },
    ])
  })

  test('a latecomer, who has no table yet, can stop none', () => {
    const session = bothAt('clue-1')
    const late = seatPhone(session, 'Zed')
    for (const type of ['pause', 'veto']) expect(session.try({ type }, late).ok).toBe(false)
    expect(session.phoneView(late).status).toBe('You join a table at the next round.')
  })
})

describe('the host', () => {
  const statuses = (view) => view.tables.map(({ state, why }) => [state, why])

  test('is told, on the console and the remote, which table is slow or stuck and why', () => {
    const session = playTo(twoTables({ people: 18, remote: true }), 0)
    playTo(playTo(session, 1), 2, 'clue-1')
    const connected = session.phones.map(({ phone }) => phone)
    session.runtime.announce({ network: { ...session.runtime.app.network, connected } })
    expect(statuses(session.host)[2]).toEqual(['slow', '2 of 3 tables are waiting for it.'])
    session.do('veto', devicesAt(session, 2)[0])
    expect(statuses(session.host)).toEqual([
      ['done', null],
      ['done', null],
      ['stuck', 'There has been a veto.'],
    ])
    expect(session.phoneView(session.remote).remote.tables).toEqual(session.host.tables)
  })

  test('is told who is holding a table up', () => {
    const session = twoTables()
    for (const phone of devicesAt(session, 1).slice(1))
      session.do(
        { type: 'slip-done', seat: session.phoneView(phone).task.seat, newWord: false },
        phone,
      )
    expect(statuses(session.wait(25_000).host)[1]).toEqual([
      'stuck',
      expect.stringContaining(NAMES[6]),
    ])
  })

  test('hurries a table to its vote, and can take that back', () => {
    const session = openTable(bothAt('clue-1'), 1).do('hurry-table')
    const steps = () => tablesOf(session).map(({ round }) => round.step)
    expect(steps()).toEqual(['clue-1', 'vote'])
    session.do('undo')
    expect(steps()).toEqual(['clue-1', 'clue-1'])
  })

  test('voids a table’s round, which scores nothing and holds nobody up', () => {
    const session = playTo(bothAt('clue-1'), 0)
    sendTo(session, 1, { type: 'void-table', round: tablesOf(session)[1].round.id })
    expect(session.game.rounds.map(({ table }) => table)).toEqual([0])
    expect(session.display.moment.tables[1].verdict).toBe('No result')
    expect(tablesOf(dealNext(session)).map(({ round }) => round.number)).toEqual([2, 2])
  })

  test('corrects a finished table’s ballot while another plays on', () => {
    const session = openTable(playTo(bothAt('clue-1'), 0), 0)
    const { id, deal, seats } = tablesOf(session)[0].finished
    const imposter = deal.slips.findIndex(({ role }) => role === 'imposter')
    session.do({ type: 'open-correction', round: id })
    for (const { id: entry, question } of session.host.correction.entries) {
      if (question.choices.some((choice) => choice.id === `${imposter}`))
        session.do({ type: 'correct', round: id, entry, value: [`${imposter}`] })
    }
    const { escaped, awards } = session.record.games[0].rounds[0]
    expect([escaped, awards.map(({ person }) => person)]).toEqual([
      false,
      seats.toSpliced(imposter, 1),
    ])
  })

  test('has a remote that opens a table of its own', () => {
    const session = openTable(bothAt('final'), 0)
    const remote = pairRemote(session)
    session.do({ type: 'open-table', table: 1 }, remote)
    const { table, stepVersion } = session.phoneView(remote).remote
    session.runtime.send(remote, { table, stepVersion, command: { type: 'next' } })
    expect([session.host.table, ...tablesOf(session).map(({ round }) => round.turn)]).toEqual([
      0, 0, 1,
    ])
  })
})

describe('the end of a game', () => {
  test('a tie across tables is played off at one, with all of the tied seated', () => {
    const session = tidyBot(twoTables({ rounds: 1 })).playRound()
    const tied = session.record.games[0].placings.filter(({ place }) => place === 1)
    expect(tied.length).toBeGreaterThan(1)
    expect(tablesOf(session.do('advance-room').do('playoff'))).toHaveLength(1)
    expect(session.round.seats).toEqual(expect.arrayContaining(tied.map(({ id }) => id)))
  })

  test('one that is stopped while a table is still in its last round has no winner', () => {
    const { game } = playTo(twoTables({ rounds: 1 }), 0).do('stop-game')
    expect([game.status, game.rounds.length]).toEqual(['unfinished', 1])
  })

  test('the night’s report counts rounds that were played at once as one', async () => {
    const session = tidyBot(dealNext(tidyBot(twoTables()).playRound())).playRound()
    const page = await exported(session, { format: 'pdf', night: session.state.night.id })
    expect(page).toContain('12 players · 1 game · 2 rounds')
  })

  test('in Partners, nobody wins if one table’s cycle of observers is broken', () => {
    const session = crowdAtSetUp('partners', { people: 14, shared: 2 }).do('start-game')
    session.do({ type: 'leave', person: session.idOf(NAMES[3]), standIn: null })
    tidyBot(session).play()
    expect(session.record.games[0].verdict).toMatch(/^No winner/)
  })

  test('a shared score is kept for each table', () => {
    const session = tidyBot(atTables('light-theme', { people: 40, seed: 3 })).playRound()
    const points = session.game.rounds.map(({ result }) => (result.escaped ? 0 : 1))
    expect(session.display.moment.tables.map(({ verdict, detail }) => verdict && detail)).toEqual(
      points.map((each) => `${each} ${each === 1 ? 'point' : 'points'} so far`),
    )
  })
})

describe('the pool', () => {
  test.each(['word-imposter', 'spy-location', 'just-one', 'two-room', 'partners', 'insider'])(
    'tables of %s share no secret and no board, however often they are redealt',
    (game) => {
      const session = atTables(game, { people: 24 })
      const seen = tablesOf(session).map((_table, table) =>
        range(4).flatMap(() => {
          const { material, deal } = tablesOf(session)[table].round
          expect(sendTo(session, table, { type: 'redeal' }).ok).toBe(true)
          return [...material, ...(deal.board ?? [])]
        }),
      )
      for (const [table, own] of seen.entries()) {
        expect(own.length).toBeGreaterThan(0)
        expect(
          seen
            .toSpliced(table, 1)
            .flat()
            .filter((each) => own.includes(each)),
        ).toEqual([])
      }
    },
  )

  test.each([
    ['a built-in pack', { people: 60, options: { pack: 'animals' } }],
    [
      'twelve pairs',
      { people: 28, ownPacks: [ownPack('pairs', PAIRS)], options: { pack: 'pairs' } },
    ],
  ])('no decoy of %s is on a slip at another table', (_pack, settings) => {
    for (const seed of range(8)) {
      const session = twoTables({ ...settings, seed, shared: 8, party: ['unaware-imposter'] })
      const words = tablesOf(session).flatMap(({ round }) =>
        unique(round.deal.slips.map(({ word }) => word)),
      )
      expect(unique(words)).toHaveLength(tablesOf(session).length * 2)
    }
  })

  test('a list of places has its jobs at each table', () => {
    for (const seed of range(4)) {
      for (const { round } of tablesOf(atTables('spy-location', { party: ['jobs'], seed })))
        expect(round.deal.slips.filter(({ job }) => job)).toHaveLength(5)
    }
  })
})
