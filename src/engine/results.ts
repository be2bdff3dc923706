import { msg } from '@lingui/core/macro'
import type { Named } from '../model/archive'
import type { Result, SeatFacts } from '../model/facts'
import type { Text } from '../model/message'
import { replaceNameMarks } from '../model/person-ids'
import type { Seat } from '../model/state'
import { termsFor } from '../model/terms'
import { audienceFacts } from './audience'
import { ballotsOf, votesFor, type Ballot, type BallotChoice } from './ballots'
import { cluesOf } from './clue-log'
import type { Play } from './context'
import type { Recipe, Revealed } from './recipe'
import { allSeats, personAt } from './seats'
import { roleOf, slipAt } from './slips'

type BallotFacts = Pick<SeatFacts, 'votedFor' | 'alsoVotedFor' | 'ballot'>

function ballotFacts(play: Play, [choice, second]: BallotChoice[]): BallotFacts {
  if (choice === undefined || play.recipe.secrecy.anonymous) return { votedFor: null, ballot: null }
  if (typeof choice !== 'number') return { votedFor: null, ballot: choice }
  const also = typeof second === 'number' && { alsoVotedFor: personAt(play, second) }
  return { votedFor: personAt(play, choice), ...also, ballot: null }
}

function seatFacts(play: Play, seat: Seat, ballots: Ballot[]): SeatFacts {
  const person = personAt(play, seat)
  const slip = slipAt(play, seat)
  const own = ballots.filter(({ voter }) => voter === seat).map(({ choice }) => choice)
  return {
    person,
    team: play.game.teams.find((team) => team.members.includes(person))?.id ?? null,
    role: slip.role,
    hidden: roleOf(play, slip).hidden,
    word: slip.word,
    clues: play.recipe.scoring.cluesOf?.(play, seat) ?? cluesOf(play.round, seat),
    ...ballotFacts(play, own),
    votes: ballots.length > 0 ? votesFor(ballots, seat) : null,
  }
}

/** Scores the round as it stands, and keeps the result as facts. */
export function settleRound(play: Play): void {
  const { round, recipe } = play
  const { id, details, awards, escaped = null, caught = [] } = recipe.scoring.score(play)
  const voided = round.result?.voided ?? false
  const ballots = ballotsOf(play)
  const audience = audienceFacts(play)
  round.result = {
    outcome: id,
    details,
    escaped,
    answer: round.deal.answer,
    ...termsFor(round.deal, [round.deal.answer, ...round.deal.slips.map(({ word }) => word)]),
    corrected: round.result?.corrected ?? false,
    voided,
    seats: allSeats(play).map((seat) => ({
      ...seatFacts(play, seat, ballots),
      ...(escaped && caught.includes(seat) && { escaped: false }),
    })),
    awards: voided || round.kind === 'teaching' ? [] : awards,
    ...(audience.length > 0 && { audience }),
  }
}

export function nameAmong(people: readonly Named[], id: string): Text {
  return people.find((person) => person.id === id)?.name ?? msg`Someone`
}

/** A sentence that format 1 stored, with the names put back in. */
export function writtenSentence(sentence: string, people: readonly Named[]): Text {
  // eslint-disable-next-line lingui/no-unlocalized-strings -- The sentence around it is English.
  const unknown = 'Someone'
  return replaceNameMarks(
    sentence,
    (id) => people.find((person) => person.id === id)?.name ?? unknown,
  )
}

export function withNames(result: Result, people: readonly Named[]): Revealed {
  return { ...result, names: result.seats.map(({ person }) => nameAmong(people, person)) }
}

/** A result in words. Those of format 1 stay as they were written. */
export function describeResult(
  { scoring }: Recipe,
  result: Result,
  people: readonly Named[],
): { verdict: Text; summary: Text } {
  if (result.outcome === null) {
    return { verdict: result.verdict ?? '', summary: writtenSentence(result.summary ?? '', people) }
  }
  const revealed = withNames(result, people)
  return { verdict: scoring.verdict(revealed), summary: scoring.summary(revealed) }
}
