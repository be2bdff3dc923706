import { answer, answerSlip, runUntil, seats, start, step } from './script'
import { LETTERS } from './session'

// Plays Werewolf and Undercover as the worked cases are written.

export const NO_ROLES = { werewolf: 1, seer: 0, doctor: 0, hunter: 0, witch: 0, cupid: 0, fool: 0 }

/** The secret dice leave the slips unshuffled: the wolves sit first, then the other roles in the cast's order. */
export function village(players, { cast, options, ...settings } = {}) {
  const chosen = cast && { cast: { ...NO_ROLES, ...cast } }
  const session = start('werewolf', {
    players,
    secret: () => 0,
    options: { ...chosen, ...options },
    ...settings,
  })
  return toDecision(session)
}

export const isOver = ({ round }) => !round || round.result !== null
export const phaseOf = ({ round }) => round.path.at(-1)
export const ghostsOf = ({ display }) =>
  display.seats.flatMap(({ out, name }) => (out ? name : [])).join('')

/** Takes the plainest step, on a phone if one has something to do. */
export function move(session) {
  const phone = session.phones.find((each) => session.phoneView(each).task)
  if (!phone || session.slip.kind !== 'closed') return step(session)
  const { seat, question } = session.phoneView(phone).task
  const value = [question?.choices?.at(-1).id ?? '']
  const command = question
    ? { type: 'slip-answer', seat, value }
    : { type: 'slip-done', seat, newWord: false }
  return session.do(command, phone)
}

export function moveUntil(session, reached) {
  for (let moves = 0; moves < 3000; moves += 1) {
    if (reached(session)) return session
    if (session.round.step === 'news') (session.news ??= []).push(session.display.say)
    move(session)
  }
  throw new Error(`Stuck at: ${session.display.say}`)
}

/** Goes on to the start of whatever has to be decided next. What the news said on the way is in `session.news`. */
export function toDecision(session) {
  session.news = []
  const isDue = () => ['night', 'day', 'revote', 'shot', 'guess', 'end'].includes(phaseOf(session))
  return moveUntil(session, isDue)
}

const orNobody = (letters) => (letters ? seats(letters) : ['nobody'])

/** Answers for whoever is asked next in private, on their phone or the laptop. */
export function pickInPrivate(session, valueFor) {
  if (session.slip.kind === 'handover') return answerSlip(session, valueFor(session.slip.seat))
  const phone = session.phones.find((each) => session.phoneView(each).task)
  const { seat } = session.phoneView(phone).task
  return session.do({ type: 'slip-answer', seat, value: valueFor(seat) }, phone)
}

function pickOnPhone(session, picks, seat) {
  const { role } = session.round.deal.slips[seat]
  const beat = session.round.step === 'first-beat' ? 0 : 1
  if (role === 'cupid') return picks.cupid?.[beat]
  if (role === 'werewolf') return beat === 0 && (picks.werewolf?.[seat] ?? picks.werewolf?.[0])
  return (role === 'witch') === (beat === 1) && picks[role]
}

const CALLED = {
  Wolves: 'werewolf',
  Seer: 'seer',
  Doctor: 'doctor',
  Witch: 'witch',
  Cupid: 'cupid',
}

/** Whom the moderator is calling, from what they are given to say. */
export function calledRole({ display }) {
  const name = /(\w+), open your eyes/.exec(display.say)?.[1]
  return CALLED[name] ?? name
}

/** One night, either way. `picks` has letters by role, such as `{ werewolf: 'EF' }` for two wolves' picks. */
export function playNight(session, picks = {}) {
  for (let moves = 0; phaseOf(session) === 'night'; moves += 1) {
    if (moves > 500) throw new Error(`Stuck at: ${session.display.say}`)
    const { ask, passing } = session.host.controls
    if (session.round.step.endsWith('-beat'))
      pickInPrivate(session, (seat) => orNobody(pickOnPhone(session, picks, seat)))
    else if (ask && !passing) answer(session, ...orNobody(picks[calledRole(session)]))
    else step(session)
  }
  return session
}

export const night = (session, picks) => toDecision(playNight(session, picks))

/** Ballots as in the rules, `A>C B>C`. Those that are left out are PASS. */
export function castBallots(session, ballots = '') {
  const named = Object.fromEntries(ballots.split(' ').map((ballot) => ballot.split('>')))
  const valueFor = (seat) => (named[LETTERS[seat]] ? seats(named[LETTERS[seat]]) : ['pass'])
  runUntil(session, () => ['vote', 'hands'].includes(session.round.step))
  if (session.round.step === 'hands')
    return answer(session, ...seats(Object.values(named).join('')))
  for (let moves = 0; session.round.step === 'vote' && moves < 100; moves += 1) {
    const voter = session.host.controls.sheet?.voters.find(({ entered }) => entered === null)
    const isAsked =
      session.slip.kind === 'handover' ||
      session.phones.some((each) => session.phoneView(each).task)
    if (voter) session.do({ type: 'answer', seat: voter.seat, value: valueFor(voter.seat) })
    else if (isAsked) pickInPrivate(session, valueFor)
    else session.do('next')
  }
  return session
}

export const day = (session, ballots) => toDecision(castBallots(session, ballots))

/** Everyone else who is in names them. */
export function voteOut(session, letter) {
  const voters = session.display.seats.filter(({ out, name }) => !out && name !== letter)
  return day(session, voters.map(({ name }) => `${name}>${letter}`).join(' '))
}

export function shoot(session, letter) {
  answer(session, ...orNobody(letter))
  return toDecision(moveUntil(session, () => phaseOf(session) !== 'shot'))
}

export function leave(session, letter) {
  return session.do({ type: 'leave', person: session.idOf(letter), standIn: null })
}
