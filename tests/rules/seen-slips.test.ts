import { describe, expect, test } from 'vitest'
import { games } from '../../src/games'
import { pairRemote, seatPhone } from '../support/phones'
import { runTo, runUntil, start } from '../support/script'

const PHONE = { phone: 'key-of-the-one-phone' }

function claim(session, name) {
  return session.do({ type: 'join', name }, PHONE).do({ type: 'approve-phone', phone: PHONE.phone })
}

/** With twelve, L is on the bench. The phone is let in as somebody once the clues have begun. */
function midRound(name, game = 'word-imposter', settings = {}) {
  const session = runTo(start(game, { players: 12, ...settings }), 'clue-1')
  return claim(session.do({ type: 'set-phones', on: true, address: null }), name)
}

/** The phone has cast B’s ballot, and the others have yet to vote. */
function votedAsB() {
  const session = runTo(
    start('word-imposter', { players: 12, options: { ballots: 'laptop' } }),
    'vote',
  )
  seatPhone(session, 'A')
  return claim(session, 'B').do({ type: 'slip-answer', seat: 1, value: ['0'] }, PHONE)
}

const firstAction = (session) =>
  session.host.controls.actions.find(({ shortcut }) => shortcut === 'next')
const goOn = (session) => runUntil(session.do('resume'), () => !session.round.pause)
const standIns = (session) => session.host.people[0].standIns.map(({ name }) => name)

describe('a phone that had a slip under the wrong name', () => {
  test('stops play as it gives the seat up, and a redeal is the default', () => {
    const session = midRound('B').do('withdraw', PHONE)
    expect(session.round.pause).toBe('pause')
    expect(session.host.controls.hint).toBe('B’s slip was on a phone that may be somebody else’s.')
    expect(session.display.say).toContain('wrong phone')
    expect(session.host.toolbar.find(({ shortcut }) => shortcut === 'pause').confirm).toContain(
      'B’s slip',
    )
    expect(firstAction(session).command.type).toBe('redeal')
  })

  test('is marked while it waits, and its holder is named once it is let in', () => {
    const session = goOn(midRound('B').do('withdraw', PHONE)).do({ type: 'join', name: 'C' }, PHONE)
    expect(session.host.room.phones[0].status).toContain('has had the slip of B')
    session.do({ type: 'approve-phone', phone: PHONE.phone })
    expect(session.host.controls.hint).toBe('C’s phone has had B’s slip.')
    expect(firstAction(session).command.type).toBe('redeal')
  })

  test.each([
    ['gives the seat up', (session) => session.do('withdraw', PHONE)],
    ['is dropped', (session) => session.do({ type: 'drop-phone', phone: PHONE.phone })],
    ['is replaced', (session) => seatPhone(session, 'B')],
    ['outlasts a restart', (session) => session.do('withdraw', PHONE).restart()],
  ])('and %s leaves its holder on the bench with no guess and no seat', (_how, loseSeat) => {
    const session = midRound('B')
    expect(standIns(session)).toEqual(['L'])
    loseSeat(session)
    expect(claim(session, 'L').host.controls.hint).toBe('L’s phone has had B’s slip.')
    goOn(session)
    expect(session.phoneView(PHONE).guess).toBeNull()
    expect(session.try({ type: 'guess', round: session.round.id, value: ['1'] }, PHONE).ok).toBe(
      false,
    )
    expect(standIns(session)).toEqual([])
    expect(
      session.try({ type: 'leave', person: session.idOf('A'), standIn: session.idOf('L') }).ok,
    ).toBe(false)
  })

  test('is followed when its seat’s owner leaves and it comes back as somebody new', () => {
    const session = midRound('B').do({ type: 'add-people', names: ['M'] })
    runUntil(
      session.do({ type: 'leave', person: session.idOf('B'), standIn: session.idOf('L') }),
      () => !session.round.pause,
    )
    expect(claim(session, 'M').host.controls.hint).toBe('M’s phone has had B’s slip.')
  })

  test.each([
    ['gives the seat up', (session) => session.do('withdraw', PHONE)],
    ['is dropped', (session) => session.do({ type: 'drop-phone', phone: PHONE.phone })],
    ['is replaced', (session) => seatPhone(session, 'B')],
  ])('and %s, never to come back, bars everyone who could have held it', (_how, loseSeat) => {
    const session = midRound('B').do({ type: 'add-people', names: ['M'] })
    seatPhone(session, 'M')
    const ruledOut = session.phones.at(-1)
    loseSeat(session)
    expect(firstAction(session).command.type).toBe('redeal')
    seatPhone(goOn(session), 'L')
    expect(session.phoneView(session.phones.at(-1)).guess).toBeNull()
    expect(session.phoneView(ruledOut).guess).not.toBeNull()
    expect(standIns(session)).toEqual(['M'])
  })

  test.each(['deal', 'clue-1'])(
    'in the step %s leaves the owner to be shown their slip',
    (step) => {
      const session =
        step === 'deal' ? claim(start('word-imposter', { phones: ['A'] }), 'B') : midRound('B')
      if (step === 'deal') session.do({ type: 'slip-done', seat: 1, newWord: false }, PHONE)
      session.do('withdraw', PHONE).do('resume')
      runUntil(session, () => session.slip.name === 'B' || session.round.step === 'vote')
      expect(session.slip).toMatchObject({ name: 'B', question: null })
    },
  )

  test('has its ballot taken back, so that nobody votes twice', () => {
    const session = votedAsB()
    const owner = seatPhone(session, 'B')
    expect(session.do('resume').phoneView(owner).task.question).toBeTruthy()
    session.do({ type: 'slip-answer', seat: 1, value: ['2'] }, owner)
    claim(session, 'L').do('resume')
    expect(session.phoneView(owner).task).toBeNull()
  })

  test('can only be redealt from a phone where Parlour is the host', () => {
    const session = midRound('B').do({ type: 'set-hands-free', on: true, pace: 'steady' })
    const { move } = claim(session.do('withdraw', PHONE), 'C').phoneView(PHONE)
    expect(move.actions.map(({ command }) => command.type)).toEqual(['redeal'])
    expect(session.try({ type: 'resume' }, PHONE).ok).toBe(false)
  })

  test('cannot be waved on from a phone, and the remote is told why', () => {
    const session = midRound('B')
    seatPhone(session, 'A')
    pairRemote(session)
    session.do('withdraw', PHONE)
    expect(session.try({ type: 'resume' }, session.phones[0]).ok).toBe(false)
    expect(session.phoneView(session.remote).remote.waitingFor).toContain('B’s slip')
  })

  test('is forgotten by the redeal', () => {
    const session = runTo(claim(midRound('B').do('withdraw', PHONE), 'L').do('redeal'), 'clue-1')
    expect(session.phoneView(PHONE).guess).not.toBeNull()
    expect(standIns(session)).toEqual(['L'])
  })
})

describe('nobody has seen too much', () => {
  test('when the host says that it was their own phone, and what it answered stands', () => {
    const session = votedAsB()
    seatPhone(session, 'B')
    session.do(session.host.controls.actions.at(-1).command)
    expect(session.round).toMatchObject({ pause: null, sightings: [] })
    expect(session.phoneView(session.phones.at(-1)).task).toBeNull()
  })

  test('when the phone comes back under the same name', () => {
    const session = claim(midRound('B').do('withdraw', PHONE), 'B')
    expect(firstAction(session).command.type).toBe('resume')
  })

  test.each([
    ['was on the bench', () => midRound('L')],
    ['was dealt blind', () => midRound('B', 'word-imposter', { options: { deal: 'blind' } })],
    ['played a teaching round', () => midRound('B', 'practice')],
    [
      'was Just One’s guesser',
      () =>
        claim(
          start('just-one')
            .do('hand-back', 'slip')
            .do({ type: 'set-phones', on: true, address: null }),
          'A',
        ).do('resume'),
    ],
  ])('when the phone %s', (_what, begin) => {
    const session = begin().do('withdraw', PHONE).do({ type: 'join', name: 'C' }, PHONE)
    session.do({ type: 'approve-phone', phone: PHONE.phone })
    expect(session.round).toMatchObject({ pause: null, sightings: [] })
  })
})

test.each(games.map(({ id }) => id).filter((id) => id !== 'practice'))(
  'in %s, a phone that was sent a secret is reported',
  (game) => {
    const session = start(game, { phones: ['B'] })
    const { slip, task } = session.phoneView(session.phones[0])
    expect(slip ?? task.content).toBeTruthy()
    expect(session.do('withdraw', session.phones[0]).host.controls.hint).toContain('B’s slip')
  },
)

test('an organiser who leaves, and so can be shown the new deal, does not stand in on coming back', () => {
  const session = runTo(start('word-imposter', { players: 12, organiser: 'A' }), 'clue-1')
  runTo(session.do({ type: 'leave', person: session.idOf('A'), standIn: null }), 'clue-1')
  expect(session.do({ type: 'unveil', shown: true }).host.roles).toHaveLength(11)
  const { people } = session.do({ type: 'add-people', names: ['A'] }).host
  expect(people.find(({ name }) => name === 'B').standIns).toEqual([])
})
