import { mustWait } from './bot'
import { seatOf, setUp } from './session'
import { isHidden } from './catalogue'

/** Starts a game and deals its first round. */
export function start(game, settings = {}) {
  const session = setUp(game, settings).do('start-game')
  if (!session.round) session.do('deal')
  // With nobody at the laptop, the check is put off.
  return session.slip.kind === 'screen-check' ? session.do('screen-is-private', 'slip') : session
}

/** Redeals until the slips lie as a worked case needs. */
export function rig(session, wanted) {
  for (let tries = 0; tries < 5000; tries += 1) {
    if (wanted(session.round.deal)) return session
    session.do('pause').do('redeal')
  }
  throw new Error('That deal never came up')
}

export const hiddenAt = (letter) => (deal) => isHidden(deal.slips[seatOf(letter)])

function plainest(question) {
  if (question.kind === 'custom') return question.example
  if (question.kind === 'text') return ['']
  const pass = question.choices.find((choice) => ['pass', 'nobody'].includes(choice.id))
  if (pass) return [pass.id]
  const open = question.choices.filter(({ refusal }) => !refusal)
  return open.slice(0, question.min).map((choice) => choice.id)
}

export function answerSlip(session, value) {
  return session.do({ type: 'slip-answer', seat: session.slip.seat, value }, 'slip')
}

export function finishSlip(session, newWord = false) {
  return session.do({ type: 'slip-done', seat: session.slip.seat, newWord }, 'slip')
}

export function answer(session, ...value) {
  return session.do({ type: 'answer', seat: session.host.controls.ask.seat, value })
}

export const seats = (letters) => [...letters].map((letter) => `${seatOf(letter)}`)

/** Takes the plainest step that is on offer. */
export function step(session) {
  const { slip } = session
  if (slip.kind === 'screen-check') return session.do('screen-is-private', 'slip')
  if (slip.kind === 'handover') {
    return slip.question ? answerSlip(session, plainest(slip.question)) : finishSlip(session)
  }
  if (mustWait(session)) return session.wait(session.runtime.untilDeadline())
  const { ask, sheet, actions } = session.host.controls
  const voter = sheet?.voters.find(({ entered }) => entered === null)
  if (voter)
    return session.do({ type: 'answer', seat: voter.seat, value: plainest(voter.question) })
  if (ask) return answer(session, ...plainest(ask.question))
  return session.do(actions.find((action) => action.shortcut === 'next').command)
}

export function runUntil(session, reached) {
  for (let moves = 0; moves < 3000; moves += 1) {
    if (reached(session)) return session
    step(session)
  }
  throw new Error(`Stuck at: ${session.display.say}`)
}

export const runTo = (session, id) => runUntil(session, () => session.round?.step === id)

export function finishRound(session) {
  const { id } = session.round
  return runUntil(session, () => session.round?.id !== id)
}

/** Keys in ballots written as in the rules, `A>C B>- C>AB`, and leaves them unlocked. */
export function keyIn(session, ballots) {
  runUntil(session, () => session.round.step === 'vote' && session.host.controls.sheet)
  for (const ballot of ballots.split(' ').filter(Boolean)) {
    const [voter, target] = ballot.split('>')
    const value = /^[A-X]{1,2}$/.test(target) ? seats(target) : [target === '-' ? 'pass' : target]
    session.do({ type: 'answer', seat: seatOf(voter), value })
  }
  return session
}

/** Plays one round with a chosen hidden player. Ballots that are left out are PASS. */
export function playRound(session, hidden, ballots) {
  if (!session.round) session.do('deal')
  return finishRound(keyIn(rig(session, hiddenAt(hidden)), ballots))
}

export const lastResult = (session) => session.record.games.at(-1).rounds.at(-1)

/** The last round's points by name, leaving out those with none. */
export function points(session, columns = ['points']) {
  const totals = {}
  for (const award of lastResult(session).awards) {
    if (!columns.includes(award.column)) continue
    const name = award.person === null ? 'table' : session.nameOf(award.person)
    totals[name] = (totals[name] ?? 0) + award.points
  }
  return totals
}

export function placings(session, field = 'place') {
  const { placings: all } = session.record.games.at(-1)
  return Object.fromEntries(all.map((placing) => [session.nameOf(placing.id), placing[field]]))
}

export const shown = (session) => JSON.stringify(session.display)
