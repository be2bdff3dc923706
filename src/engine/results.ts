import { msg } from '@lingui/core/macro'
import type { Result, SeatFacts } from '../model/history/facts'
import type { Named } from '../model/people/person'
import { replaceNameMarks } from '../model/people/person-ids'
import { termsFor } from '../model/text/terms'
import { audienceFacts } from './audience'
import { cluesOf } from './clue-log'
import { stepsVisited } from './context'
import { finishedLines } from './drawing'
import type { Revealed } from './parts'
import type { Play, Recipe, Seat, Text } from './types'
import { allSeats, personAt, roleOf, slipAt } from './seats'

function seatFacts(play: Play, seat: Seat): SeatFacts {
  const person = personAt(play, seat)
  const slip = slipAt(play, seat)

  return {
    person,
    team: play.game.teams.find((team) => team.members.includes(person))?.id ?? null,
    role: slip.role,
    hidden: roleOf(play, slip).hidden,
    word: slip.word,
    clues: play.recipe.scoring.cluesOf?.(play, seat) ?? cluesOf(play.round, seat),
    votedFor: null,
    ballot: null,
    votes: null,
  }
}

/** Scores the round as it stands, and keeps the result as facts. */
export function settleRound(play: Play): void {
  const { round, recipe } = play
  const { id, details, awards, escaped = null, caught = [] } = recipe.scoring.score(play)
  const voided = round.result?.voided ?? false

  const audience = audienceFacts(play)
  const drawing = finishedLines(round)
  const result: Result = {
    outcome: id,
    details,
    escaped,
    answer: round.deal.answer,
    ...termsFor(round.deal, [round.deal.answer, ...round.deal.slips.map(({ word }) => word)]),
    corrected: round.result?.corrected ?? false,
    voided,
    seats: allSeats(play).map((seat) => ({
      ...seatFacts(play, seat),
      ...(escaped && caught.includes(seat) && { escaped: false }),
    })),
    awards: voided || round.kind === 'teaching' ? [] : awards,
    ...(drawing && { drawing }),
    ...(audience.length > 0 && { audience }),
  }
  for (const { earlier, step } of stepsVisited(play)) step.record?.(earlier, result)
  round.result = result
}

export function nameAmong(people: readonly Named[], id: string): Text {
  return people.find((person) => person.id === id)?.name ?? msg`Someone`
}

/** A sentence that format 1 stored in place of facts, which no migration can recover. It is in English. */
export function writtenSentence(sentence: string, people: readonly Named[]): Text {
  // eslint-disable-next-line lingui/no-unlocalized-strings -- The sentence around it is English.
  const unknown = 'Someone'
  return replaceNameMarks(sentence, (id) => people.find((each) => each.id === id)?.name ?? unknown)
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
