import { count, unique } from '../model/lists'
import type { Seat } from '../model/state'
import { storedAnswer } from './answers'
import type { Play } from './context'
import { allSeats } from './seats'

export const PASS = 'pass'
export const INVALID = 'invalid'

/** The id of a round's final ballot, the one that is kept in its result. */
export const VOTE_STEP = 'vote'

/** With no voter on record and two names allowed: how many ballots named anyone. */
export const NAMED_BALLOTS_STEP = 'named-ballots'

/** A seat, or the id of another choice, such as PASS or INVALID. */
export type BallotChoice = Seat | string

/** One choice on a ballot. A ballot that names two people has two. */
export interface Ballot {
  /** Null once an anonymous vote has forgotten its voters. */
  voter: Seat | null
  choice: BallotChoice
}

export function readChoice(stored: string): BallotChoice {
  return /^\d+$/.test(stored) ? Number(stored) : stored
}

export function votingHasBegun({ round }: Play): boolean {
  return round.answers.some(({ step }) => step === VOTE_STEP)
}

export function ballotsOf(play: Play): Ballot[] {
  const signed = allSeats(play).flatMap((voter) => {
    const choices = storedAnswer(play, VOTE_STEP, { seat: voter })?.map(readChoice) ?? []
    return choices.map((choice) => ({ voter, choice: choice === voter ? INVALID : choice }))
  })
  const totals = storedAnswer(play, VOTE_STEP) ?? []
  return [...signed, ...totals.map((stored) => ({ voter: null, choice: readChoice(stored) }))]
}

/** How many valid ballots name anyone. A catch needs more than half of them. */
export function namedBallots(play: Play): number {
  const names = ballotsOf(play).filter(({ choice }) => typeof choice === 'number')
  const voters = names.flatMap(({ voter }) => voter ?? [])
  if (voters.length > 0) return unique(voters).length
  return Number(storedAnswer(play, NAMED_BALLOTS_STEP)?.[0] ?? names.length)
}

export function votingIsLocked(play: Play): boolean {
  return votingHasBegun(play) && play.round.step !== VOTE_STEP
}

export function votesFor(ballots: Ballot[], target: BallotChoice): number {
  return count(ballots, (ballot) => ballot.choice === target)
}

export function votersFor(ballots: Ballot[], target: BallotChoice): Seat[] {
  return ballots.flatMap(({ voter, choice }) =>
    voter !== null && choice === target ? [voter] : [],
  )
}

/** Keeps the totals and nothing else: sorted, the choices no longer line up with the seats. */
export function eraseVoters(play: Play): void {
  const { round } = play
  const choices = ballotsOf(play).map((ballot) => `${ballot.choice}`)
  const visit = round.answers.find((answer) => answer.step === VOTE_STEP)?.visit
  if (visit === undefined) return
  const named = namedBallots(play)
  round.answers = round.answers.filter((answer) => answer.step !== VOTE_STEP)
  round.answers.push({ step: VOTE_STEP, visit, seat: null, value: choices.sort() })
  if (namedBallots(play) !== named) {
    round.answers.push({ step: NAMED_BALLOTS_STEP, visit, seat: null, value: [`${named}`] })
  }
  round.undo = []
}
