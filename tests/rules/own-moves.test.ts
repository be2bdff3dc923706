import { describe, expect, test } from 'vitest'
import { games } from '../../src/games'
import { anyAnswer, setRounds } from '../support/bot'
import { playersFor } from '../support/catalogue'
import { seatPhone } from '../support/phones'
import { hiddenAt, playRound, rig } from '../support/script'
import { seeded } from '../support/seeded'
import { LETTERS, setUp } from '../support/session'
import { act, moveOf, onSofa, phoneOf, sofaTo } from '../support/sofa'
import { SofaBot } from '../support/sofa-bot'
import { crowdOf } from '../support/crowd'

const called = (session) =>
  session.host.people.flatMap(({ name }) => (moveOf(session, name)?.called ? name : []))

/** Every command that this view offers, with any answer to its questions. */
function offered({ move, task, sideActions }, random) {
  const answerTo = (type, asked) =>
    asked?.question ? { type, seat: asked.seat, value: anyAnswer(asked.question, random) } : []
  return [
    (move?.actions ?? []).map(({ command }) => command),
    answerTo('answer', move?.ask),
    answerTo('slip-answer', task),
    (sideActions?.offered ?? []).map(({ id, questions, turn }) => ({
      type: 'side-action',
      action: id,
      values: questions.map((question) => anyAnswer(question, random)),
      turn,
    })),
  ].flat()
}

test.each(games.map(({ id }) => id))('in %s no phone can make another’s move', (game) => {
  const phones = LETTERS.slice(0, playersFor(game, 5))
  const session = setRounds(setUp(game, { phones, handsFree: true }), 1).do('start-game')
  const bot = new SofaBot(session, { unruly: false })
  const kindOf = ({ type, seat, aside }) => JSON.stringify([type, seat, aside])
  let tried = 0
  while (!bot.done) {
    const own = session.phones.map((phone) => offered(session.phoneView(phone), seeded(1)))
    const hosts = session.host.controls.actions.map(({ command }) => command)
    const { state } = session
    for (const [index, phone] of session.phones.entries()) {
      const foreign = [...own.flat(), ...hosts].filter(
        (command) => !own[index].map(kindOf).includes(kindOf(command)),
      )
      for (const command of foreign)
        expect(session.try(command, phone).ok, command.type).toBe(false)
      tried += foreign.length
    }
    expect(session.state).toBe(state)
    bot.move()
  }
  expect(tried).toBeGreaterThan(20)
})

describe('a speaker', () => {
  test('ends or passes their own turn, once', () => {
    const session = sofaTo(onSofa('word-imposter'), 'clue-1')
    const { stepVersion, actions } = moveOf(session, 'A')
    expect(called(act(session, 'A', 'Done'))).toEqual(['B'])
    const again = session.runtime.send(phoneOf('A'), { stepVersion, command: actions[0].command })
    expect(again.code).toBe('stale')
    expect(act(session, 'B', 'Pass').round.log.map(({ status }) => status)).toEqual([
      'spoken',
      'passed',
      'spoken',
    ])
    expect(called(session.do('undo'))).toEqual(['B'])
  })

  test('does not cut off the one in the other corner, nor pass for them', () => {
    const session = sofaTo(onSofa('teams'), 'clue-1')
    const [first, second] = called(session)
    expect(called(act(session, first, 'Pass'))).toEqual([second])
    expect(act(session, second, 'Done').round.turn).toBe(1)
    expect(
      session.round.log
        .slice(0, 2)
        .map(({ status }) => status)
        .sort(),
    ).toEqual(['passed', 'spoken'])
  })
})

describe('votes by hand or by voice', () => {
  test('a spoken vote comes to each phone in seat order', () => {
    const session = sofaTo(onSofa('silent-signal'), 'vote')
    const asked = () => [...'ABCDE'].filter((name) => session.phoneView(phoneOf(name)).task)
    expect(asked()).toEqual(['A'])
    session.do({ type: 'slip-answer', seat: 0, value: ['1'] }, phoneOf('A'))
    expect(asked()).toEqual(['B'])
    session.do({ type: 'answer', seat: 1, value: ['0'] })
    expect(asked()).toEqual(['C'])
  })

  test.each([
    [2, 'Not accused'],
    [3, 'Accused'],
  ])('%i of 4 hands in Insider’s first vote is “%s”', (hands, headline) => {
    const session = sofaTo(onSofa('insider'), 'accuse')
    const voters = [...'ABCDE'].filter((name) => session.phoneView(phoneOf(name)).task)
    const guesser = session.display.seats.findIndex(({ mark }) => mark === 'Guesser')
    expect(voters).toEqual([...'ABCDE'].toSpliced(guesser, 1))
    expect(session.try({ type: 'answer', seat: guesser, value: ['yes'] }).ok).toBe(false)
    for (const [index, name] of voters.entries()) {
      const value = [index < hands ? 'yes' : 'no']
      session.do({ type: 'slip-answer', seat: LETTERS.indexOf(name), value }, phoneOf(name))
    }
    expect(session.host.controls.sheet.voters.map(({ entered }) => entered)).toEqual(
      Array(4).fill('In'),
    )
    const { display } = session.wait(2500)
    expect(display.headline).toBe(headline)
    expect(display.seats.flatMap(({ token, name }) => (token ? name : []))).toEqual(
      voters.slice(0, hands),
    )
  })

  test('a tapped vote stays off the console after its phone has gone', () => {
    const session = sofaTo(onSofa('quest', { organiser: 'B' }), 'approve')
    session.do({ type: 'slip-answer', seat: 0, value: ['reject'] }, phoneOf('A'))
    session
      .do({ type: 'drop-phone', phone: phoneOf('A').phone })
      .do({ type: 'resume', ownPhone: true })
      .do('next')
    expect(session.host.controls.sheet.voters[0].entered).toBe('In')
  })

  test('at a mixed table the phones vote, and the host still counts three for the rest', () => {
    const session = sofaTo(onSofa('quest', { phones: [...'ABC'] }), 'approve')
    for (const [seat, name] of [...'ABC'].entries())
      session.do({ type: 'slip-answer', seat, value: ['approve'] }, phoneOf(name))
    expect(session.slip.kind).toBe('closed')
    expect(session.do('next').display.figure.kind).toBe('count-three')
    for (const seat of [3, 4]) session.do({ type: 'answer', seat, value: ['reject'] })
    expect(session.wait(2500).display.board.vote).toEqual({ approvals: 3, rejections: 2 })
  })
})

test('a playoff is dealt once all who are tied accept it, and nobody else is asked', () => {
  const session = setUp('no-elimination', { options: { rounds: '1', ballots: 'shown' } })
  playRound(session.do('start-game').do('screen-is-private', 'slip'), 'C', 'A>C B>C')
  for (const name of 'ABCDE') seatPhone(session, name)
  expect([...'ABCDE'].filter((name) => moveOf(session, name))).toEqual(['A', 'B'])
  const isIdle = (name) => session.phoneView(phoneOf(name)).status.startsWith('Nothing to do')
  expect([...'ABCDE'].filter(isIdle)).toEqual(['C', 'D', 'E'])
  expect(session.try({ type: 'agree', agreed: true }, phoneOf('C')).code).toBe('wrong-screen')
  act(act(session, 'A', 'Play it off'), 'A', 'Share it after all')
  expect(act(session, 'B', 'Play it off').round).toBeNull()
  expect(act(session, 'A', 'Play it off').round.kind).toBe('playoff')
})

test('a phone takes a helper seat for its owner, and for nobody else', () => {
  const session = sofaTo(onSofa('word-imposter', { cards: ['helper-seat'] }), 'points')
  const help = (name) => ({
    type: 'side-action',
    action: 'helper-seat',
    values: [[session.idOf(name)], ['timer']],
  })
  expect(session.try(help('B'), phoneOf('A')).ok).toBe(false)
  expect(session.do(help('A'), phoneOf('A')).display.panels.at(-1).rows).toEqual([
    { label: 'Timer', text: 'A' },
  ])
})

describe('what a phone can look up', () => {
  test('the spy’s places, the rules and the log are everyone’s', () => {
    const session = sofaTo(onSofa('spy-location', { cards: ['recognition'] }), 'question-1')
    const { round, key } = session.phoneView(phoneOf('A')).clue
    session.do({ type: 'clue', round, key, text: 'Is it loud?' }, phoneOf('A'))
    const [first, ...rest] = session.phones.map((phone) => session.phoneView(phone).reference)
    expect(rest).toEqual(Array(4).fill(first))
    expect(first.candidates.map(({ text }) => text)).toContain(session.round.deal.answer)
    expect(first.log).toMatchObject([{ label: 'A', text: 'Is it loud?' }])
    expect(first.howTo.at(-1).label).toBe('Recognition Moment')
  })

  test('its own result and place come once the round is over', () => {
    function playByPhone(session, targets) {
      sofaTo(rig(session, hiddenAt('C')), 'vote')
      for (const [seat, target] of targets.entries())
        session.do({ type: 'slip-answer', seat, value: [target] }, phoneOf(LETTERS[seat]))
      return sofaTo(session, 'points')
    }
    const session = playByPhone(onSofa('no-elimination'), ['2', '2', '0', '0', '0'])
    const resultOf = (name) => session.phoneView(phoneOf(name)).result
    expect(resultOf('A')).toBeNull()
    session.do('next')
    expect([resultOf('A'), resultOf('D')]).toEqual([
      { headline: 'Joint 1st', detail: '1 point in all.' },
      { headline: 'Joint 3rd', detail: '0 points in all.' },
    ])
    playByPhone(session.do('deal'), ['1', '0', '0', '2', '0']).do('next')
    expect([resultOf('A'), resultOf('D')]).toEqual([
      { headline: 'Joint 1st', detail: '1 point in all. No point for you last time.' },
      { headline: 'Joint 1st', detail: '1 point in all. You scored 1 point last time.' },
    ])
  })
})

describe('letting everyone in', () => {
  function arrivals(...names) {
    const session = setUp('word-imposter', { phones: ['A'] })
    for (const [index, name] of names.entries())
      session.do({ type: 'join', name }, { phone: `${index}` })
    return session
  }
  const waiting = ({ host }) =>
    host.room.phones.flatMap(({ name, approved }) => (approved ? [] : name))

  test('leaves out any who claim the same seat, and one who came after the press', () => {
    const session = arrivals('A', 'B', 'C', 'c', 'New', 'NEW ', 'Newer')
    const { command, label } = session.host.room.letEveryoneIn
    expect(label).toBe('Let everyone in (2)')
    session.do({ type: 'join', name: 'D' }, { phone: 'late' }).do(command)
    expect(waiting(session)).toEqual(['A', 'C', 'C', 'New', 'NEW', 'D'])
    expect(session.host.people.at(-1).name).toBe('Newer')
  })

  test('keeps waiting a name that there is no room for, and lets in the rest', () => {
    const session = arrivals('Surplus', 'B').do({ type: 'add-people', names: crowdOf(55) })
    expect(waiting(session.do(session.host.room.letEveryoneIn.command))).toEqual(['Surplus'])
  })
})
