import { answerLog, answersTo, currentAnswer, wasAnswered } from '../../engine/answers'
import { playAt, stepsVisited } from '../../engine/context'
import { picksOf, readChoice } from '../../engine/questions'
import { activeSeats, allSeats, personAt } from '../../engine/seats'
import type { Play, Seat, Step } from '../../engine/types'
import type { Ballot, Result } from '../../model/history/facts'
import { at, count, unique } from '../../model/util/lists'

// Reads a vote's ballots from the round's answers. A ballot that names two people counts as two.

export const PASS = 'pass'
export const INVALID = 'invalid'
/** With no voter on record and two names allowed: how many ballots named anyone. */
export const NAMED_BALLOTS_STEP = 'named-ballots'

type Vote = Pick<Step, 'id' | 'decides'>

/** The ballots of one vote in the visit at hand. Totals with no voters are one answer of no seat. */
export function ballotsNow(play: Play, { id }: Vote): Ballot[] {
  return [...allSeats(play), null].flatMap((voter) =>
    picksOf(currentAnswer(play, id, voter)?.value)
      .map(readChoice)
      .map((choice) => ({ voter, choice: choice === voter ? INVALID : choice })),
  )
}

function latestHeld(play: Play, vote?: Vote): { earlier: Play; step: Step } | undefined {
  return stepsVisited(play).findLast(
    ({ earlier, step }) =>
      (vote ? step.id === vote.id : step.decides) && wasAnswered(earlier, step),
  )
}

/** The ballots from the last time that a vote was held, or else from the last vote that decides. */
export function ballotsOf(play: Play, vote?: Vote): Ballot[] {
  const held = latestHeld(play, vote)
  return held ? ballotsNow(held.earlier, held.step) : []
}

function namedAmong(play: Play, ballots: Ballot[]): number {
  const names = ballots.filter(({ choice }) => typeof choice === 'number')
  const voters = names.flatMap(({ voter }) => voter ?? [])
  if (voters.length > 0) return unique(voters).length
  return Number(picksOf(currentAnswer(play, NAMED_BALLOTS_STEP)?.value)[0] ?? names.length)
}

/** How many valid ballots name anyone. A catch needs more than half of them. */
export function namedBallots(play: Play): number {
  const held = latestHeld(play)
  return held ? namedAmong(held.earlier, ballotsNow(held.earlier, held.step)) : 0
}

export function votesFor(ballots: Ballot[], target: Ballot['choice']): number {
  return count(ballots, (ballot) => ballot.choice === target)
}

export function votersFor(ballots: Ballot[], target: Ballot['choice']): Seat[] {
  return ballots.flatMap(({ voter, choice }) => (choice === target ? (voter ?? []) : []))
}

/** The seats that come up most often in a list, in seat order. */
export function mostNamed(seats: Seat[]): Seat[] {
  const timesNamed = (seat: Seat): number => count(seats, (other) => other === seat)
  const most = Math.max(...seats.map(timesNamed))
  return unique(seats.filter((seat) => timesNamed(seat) === most)).sort(
    (left, right) => left - right,
  )
}

export function seatsNamed(ballots: Ballot[]): Seat[] {
  return ballots.flatMap(({ choice }) => (typeof choice === 'number' ? choice : []))
}

/** Sorted, the choices no longer line up with the seats. */
function totalsOf(ballots: Ballot[]): string[] {
  return ballots.map(({ choice }) => `${choice}`).sort()
}

/** Adds a vote's ballots to a result. `day` is for a game of days. */
export function recordVote(
  play: Play,
  vote: Vote & { day?: number },
  cast: Ballot[],
  result: Result,
): void {
  if (cast.length === 0) return
  const ballots = play.recipe.secrecy.anonymous
    ? totalsOf(cast).map((choice) => ({ voter: null, choice: readChoice(choice) }))
    : cast
  result.votes = [
    ...(result.votes ?? []),
    { id: vote.id, ...(vote.day && { day: vote.day }), ballots },
  ]
  if (!vote.decides) return
  for (const seat of activeSeats(play)) {
    const facts = at(result.seats, seat)
    const [first, second] = ballots.flatMap(({ voter, choice }) => (voter === seat ? choice : []))
    facts.votedFor = typeof first === 'number' ? personAt(play, first) : null
    facts.alsoVotedFor = typeof second === 'number' ? personAt(play, second) : undefined
    facts.ballot = typeof first === 'string' ? first : null
    facts.votes = votesFor(ballots, seat)
  }
}

/** Keeps the totals of an anonymous vote, and nothing else. */
function eraseVoters(play: Play, vote: Vote): void {
  const signed = answersTo(play, vote.id).filter(({ seat }) => seat !== null)
  if (!play.recipe.secrecy.anonymous || signed.length === 0) return
  const totals = unique(signed.map(({ visit }) => visit)).flatMap((visit) => {
    const ballots = ballotsNow(playAt(play, visit), vote)
    const named = [`${namedAmong(playAt(play, visit), ballots)}`]
    return [
      { step: vote.id, visit, seat: null, value: totalsOf(ballots) },
      { step: NAMED_BALLOTS_STEP, visit, seat: null, value: named },
    ]
  })
  play.round.answers = [
    ...answerLog(play.round).filter((each) => !signed.includes(each)),
    ...totals,
  ]
  play.round.undo = []
}

/** Makes a step's answers a vote, which the history keeps. */
export function keptAsVote(vote: Vote): Pick<Step, 'record' | 'forget'> {
  return {
    record: (play, result) => recordVote(play, vote, ballotsNow(play, vote), result),
    forget: (play) => eraseVoters(play, vote),
  }
}
