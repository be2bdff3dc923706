import { describe, expect, test } from 'vitest'
import { games } from '../../src/games'
import { maySend, messageSchemas } from '../../src/model/connection/commands'
import { setRounds } from '../support/bot'
import { playersFor } from '../support/catalogue'
import { pairRemote, REMOTE } from '../support/phones'
import { sampleOf } from '../support/sample'
import { runTo } from '../support/script'
import { LETTERS, setUp } from '../support/session'
import { onSofa, phoneOf, sofaTo } from '../support/sofa'
import { SofaBot } from '../support/sofa-bot'

const remoteOf = (session, phone = REMOTE) => session.phoneView(phone).remote
const commandTypes = messageSchemas.console.shape.command.options.map(
  ({ shape }) => shape.type.value,
)

describe('pairing', () => {
  function offered() {
    const session = setUp('word-imposter', { phones: ['A', 'B'] })
    const code = session.do({ type: 'offer-remote', shown: true }).host.room.pairingCode
    const pair = (name, typed = code) =>
      session.try({ type: 'pair-remote', code: typed }, phoneOf(name))
    return { session, code, pair }
  }

  test('the code is on the console alone, and works once, however it is spaced', () => {
    const { session, code, pair } = offered()
    expect(code).toMatch(/^\d{6}$/)
    const others = [session.display, session.slip, session.phoneView(phoneOf('A'))]
    expect(JSON.stringify(others)).not.toContain(code)
    expect(pair('A', ` ${code.slice(0, 3)} ${code.slice(3)}`).ok).toBe(true)
    expect(pair('B').reason).toContain('run out')
    expect(session.host.room).toMatchObject({
      pairingCode: null,
      remote: expect.stringContaining('A’s phone'),
    })
    expect(session.phoneView(phoneOf('A'))).toMatchObject({ kind: 'seated', remote: {} })
    expect(remoteOf(session, phoneOf('B'))).toBeUndefined()
  })

  test('five wrong tries, from any phones, end it', () => {
    const { pair } = offered()
    expect([...'ABAB'].map((name) => pair(name, 'x').reason)).toEqual(
      Array(4).fill('That is not the code on the console.'),
    )
    expect(pair('C', 'x').reason).toContain('Too many wrong codes')
    expect(pair('A').ok).toBe(false)
  })

  test.each([
    ['five minutes', (session) => session.wait(300_000)],
    ['a restart', (session) => session.restart()],
    ['being put away', (session) => session.do({ type: 'offer-remote', shown: false })],
  ])('the code does not outlast %s', (_title, end) => {
    const { session, pair } = offered()
    end(session)
    expect(pair('A').reason).toContain('run out')
  })

  test.each([
    ['it is unpaired', (session) => session.do('unpair-remote')],
    ['it unpairs itself', (session) => session.do('unpair-remote', REMOTE)],
    ['another is paired', (session) => pairRemote(session, phoneOf('A'))],
    ['the night ends', (session) => session.do('end-night').do('new-night')],
    [
      'phones have been switched off',
      (session) =>
        [false, true].forEach((on) => session.do({ type: 'set-phones', on, address: null })),
    ],
  ])('a remote outlasts a restart, and ends once %s', (_title, end) => {
    const session = setUp('word-imposter', { remote: true })
    session.restart()
    expect(session.try({ type: 'blank', blank: true }, REMOTE).ok).toBe(true)
    end(session)
    expect(session.try({ type: 'blank', blank: false }, REMOTE).code).toBe('wrong-screen')
    expect(remoteOf(session)).toBeUndefined()
  })
})

describe('guards', () => {
  test('the remote’s commands are these, and no others of the console’s', () => {
    expect(commandTypes.filter((type) => maySend('remote', { type })).sort()).toEqual(
      `advance-room answer answer-pause approve-phone approve-phones blank choose-game deal drop-phone
      end-night extend-break hide-season hurry-table leave make-last more-time next open-setup open-table
      pass pass-rest pause playoff redeal resume resume-all seat-person set-hands-free set-option
      set-pauses set-variants share-equally side-action skip-clue skip-item start-game stop-game strike-clue undo
      unpair-remote use-laptop veto void-table`.split(/\s+/),
    )
    const session = sofaTo(onSofa('word-imposter', { remote: true }), 'clue-1')
    for (const command of [
      { type: 'unveil', shown: true },
      { type: 'offer-remote', shown: true },
      { type: 'set-organiser', person: null },
      { type: 'set-option', option: 'ballots', value: 'shown' },
      { type: 'end-turn', seat: 0, passed: true },
      { type: 'slip-done', seat: 0, newWord: true },
    ]) {
      expect(session.try(command, REMOTE).code, command.type).toBe('wrong-screen')
    }
  })

  test('no other phone can send what is the remote’s', () => {
    const session = sofaTo(onSofa('word-imposter', { remote: true }), 'clue-1')
    const { actions, tools } = remoteOf(session.do('next'))
    const commands = [...actions, ...tools]
      .map(({ command }) => command)
      .filter(({ type }) => type !== 'pause' && type !== 'veto')
      .concat(
        { type: 'redeal' },
        { type: 'unpair-remote' },
        { type: 'set-hands-free', on: false, pace: 'brisk' },
        { type: 'approve-phone', phone: 'any' },
        { type: 'drop-phone', phone: phoneOf('C').phone },
        { type: 'leave', person: session.idOf('C'), standIn: null },
        { type: 'set-option', option: 'rounds', value: '1' },
        { type: 'end-night' },
      )
    expect(commands).toHaveLength(16)
    for (const phone of [phoneOf('A'), phoneOf('B'), { phone: 'stranger' }]) {
      for (const command of commands) expect(session.try(command, phone).code).toBe('wrong-screen')
    }
  })

  test('it is sent no role and no count while the console shows both', () => {
    const session = sofaTo(onSofa('word-imposter', { remote: true }), 'vote')
    session.do({ type: 'slip-answer', seat: 0, value: ['1'] }, phoneOf('A'))
    const before = remoteOf(session)
    session.do('check-screen').do('screen-is-private', 'slip').do({ type: 'unveil', shown: true })
    expect(session.host.roles).toHaveLength(5)
    expect(remoteOf(session)).toEqual(before)
    expect(JSON.stringify(before)).not.toContain(session.round.deal.answer)
  })

  test.each([
    ['role-swap', 'swap', {}, { seat: null, value: ['swap'] }],
    ['word-imposter', 'vote', { ballots: 'paper' }, { seat: 0, value: ['1'] }],
  ])('it can neither see nor answer the secret step of %s', (game, step, options, answer) => {
    const session = runTo(
      onSofa(game, { phones: [], handsFree: false, remote: true, options }),
      step,
    )
    session.do({ type: 'unveil', shown: true })
    expect(remoteOf(session)).toMatchObject({ ask: null, sheet: null })
    expect(remoteOf(session).waitingFor).toContain('at the laptop')
    expect(session.try({ type: 'answer', ...answer }, REMOTE).code).toBe('wrong-screen')
    expect(session.try({ type: 'answer', ...answer }).ok).toBe(true)
  })

  test('it can set no option that is typed, and none of a planned game', () => {
    const session = setUp('word-imposter', { remote: true, cards: ['one-word-clues'] })
    const typed = session.host.options.filter(({ choices }) => choices.length === 0)
    const set = (option, item) =>
      session.try({ type: 'set-option', option, value: '2', item }, REMOTE)
    expect([set(typed[0].id).code, set('rounds', 'any').code]).toEqual(
      Array(2).fill('wrong-screen'),
    )
    expect(remoteOf(session).setup.options.map(({ id }) => id)).not.toContain(typed[0].id)
  })

  test('it can vote for a dead phone, but not in place of a vote that is in', () => {
    const session = sofaTo(onSofa('quest', { remote: true }), 'approve')
    session.do({ type: 'slip-answer', seat: 0, value: ['approve'] }, phoneOf('A'))
    const reject = (seat) => session.try({ type: 'answer', seat, value: ['reject'] }, REMOTE)
    expect([reject(0).reason, reject(1).ok]).toEqual(['A has voted already.', true])
  })

  test('it waits while the laptop is going round, unless it pauses first', () => {
    const session = onSofa('word-imposter', { phones: [], remote: true })
    expect(session.try({ type: 'redeal' }, REMOTE).reason).toContain('going round')
    const leave = { type: 'leave', person: session.idOf('B'), standIn: null }
    expect(session.do('pause', REMOTE).try(leave, REMOTE).ok).toBe(true)
  })
})

describe('without a walk to the laptop', () => {
  const inMidRound = (settings) =>
    sofaTo(onSofa('word-imposter', { remote: true, ...settings }), 'clue-1')
  const labelled = (actions, label) => actions.find((action) => action.label === label)

  test('a dead phone is replaced in mid-round, with a warning before and after', () => {
    const session = inMidRound()
    const { slip } = session.phoneView(phoneOf('B'))
    session.do({ type: 'join', name: 'B' }, { phone: 'new' })
    const [{ letIn }] = remoteOf(session).requests
    expect(letIn.confirm).toMatch(/would replace B’s other phone.*sends a slip of this round/)
    session.do(letIn.command, REMOTE)
    expect(remoteOf(session).waitingFor).toBe(
      'B’s slip was on a phone that may be somebody else’s.',
    )
    session.do(labelled(remoteOf(session).actions, 'It was their own phone: go on').command, REMOTE)
    expect([session.round.pause, session.phoneView({ phone: 'new' }).slip]).toEqual([null, slip])
  })

  test('the room is told of a phone that the remote lets in for a slip, but not of a latecomer’s', () => {
    const session = inMidRound({ phones: [...'ABC'] })
    for (const name of ['D', 'Latecomer']) session.do({ type: 'join', name }, { phone: name })
    const { requests, letEveryoneIn } = remoteOf(session)
    expect([...requests.map(({ letIn }) => letIn.confirm), letEveryoneIn.confirm]).toEqual([
      expect.stringContaining('with D in person.'),
      undefined,
      expect.stringContaining('with D in person.'),
    ])
    session.do(letEveryoneIn.command, REMOTE)
    expect(session.display.notes[0]).toBe('A new phone for D')
  })

  test('it is warned of a phone that has had another slip, and can refuse it', () => {
    const session = inMidRound().do('withdraw', phoneOf('A'))
    session.do({ type: 'join', name: 'Newcomer' }, phoneOf('A'))
    const [{ letIn, refuse }] = remoteOf(session).requests
    expect(letIn.confirm).toBe('The phone that asks as Newcomer has had the slip of A.')
    expect(remoteOf(session.do(refuse.command, REMOTE)).requests).toEqual([])
  })

  test('someone who has left is taken out, and a stand-in takes over', () => {
    const session = inMidRound({ players: 13, options: { tables: 'full' } })
    const { people, standIns } = remoteOf(session)
    const { id } = people.find(({ isPlaying }) => isPlaying)
    const { deal } = session.round
    session.do({ type: 'leave', person: id, standIn: standIns[0].id }, REMOTE)
    expect(remoteOf(session).people).toHaveLength(12)
    expect(session.round).toMatchObject({ deal, seats: expect.arrayContaining([standIns[0].id]) })
  })

  test('the rounds and the pack are changed, a game is stopped and the night is ended', () => {
    const session = setUp('word-imposter', { remote: true, phones: LETTERS.slice(0, 5) })
    const pack = remoteOf(session)
      .setup.options.find(({ id }) => id === 'pack')
      .choices.at(-1).id
    for (const [option, value] of Object.entries({ rounds: '7', pack }))
      session.do({ type: 'set-option', option, value }, REMOTE)
    expect(session.do('start-game', REMOTE).round.settings.options).toMatchObject({
      rounds: '7',
      pack,
    })

    const stop = labelled(remoteOf(session).tools, 'Stop game')
    const end = labelled(remoteOf(session.do(stop.command, REMOTE)).actions, 'End the night')
    expect([stop.confirm, end.confirm]).toEqual([expect.any(String), expect.any(String)])
    expect(session.do(end.command, REMOTE).host.stage).toBe('ended')
  })
})

test('the remote names the cards that are still chosen, and puts them back', () => {
  const session = setUp('word-imposter', { remote: true, cards: ['recognition'] })
  const { label, command } = remoteOf(session).actions.at(-1)
  expect(label).toBe('Put the rule cards back: Recognition Moment')
  expect(session.do(command, REMOTE).state.night.setup.variants).toEqual([])
})

test.each(sampleOf(games, 5, 2).map(({ id }) => id))(
  'a playing organiser hosts %s from their own phone',
  (game) => {
    const phones = LETTERS.slice(0, playersFor(game, 5))
    const session = setRounds(setUp(game, { phones, organiser: 'A' }), 2)
    pairRemote(session, phoneOf('A'))
    const bot = new SofaBot(session.do('start-game', phoneOf('A')), { unruly: false })
    bot.play()
    expect([session.game.status, bot.laptopPresses]).toEqual(['finished', []])
  },
)
