import { z } from 'zod'
import { countedRounds } from '../engine/context'
import type { Outcome, Revealed, Vary } from '../engine/parts'
import { withNames } from '../engine/results'
import type { GameContext, Play, Scoring, Seat } from '../engine/types'
import { personAt } from '../engine/seats'
import type { Award, Column, Result } from '../model/history/facts'
import type { Chapter } from '../model/screens/display-view'
import { at, unique } from '../model/util/lists'
import { sentences, type Message, type Text } from '../model/text/message'

export const CORRECT_READ = 'correct-read'

export function award(
  play: Play,
  seats: Seat[],
  reason: string,
  column: Column = 'points',
): Award[] {
  return seats.map((seat) => ({ person: personAt(play, seat), column, reason, points: 1 }))
}

export function sharedAward(reason: string, column: Column = 'points'): Award {
  return { person: null, column, reason, points: 1 }
}

type Details = Result['details']

/** A stored round of one game, with that game's own outcomes and details. */
type RevealedAs<Id, Own> = Omit<Revealed, 'outcome' | 'details'> & {
  outcome: Id
  details: Own
}

interface ScoringDefinition<Id extends string, Own extends Details> extends Pick<
  Scoring,
  'basis' | 'cluesOf' | 'describeClues' | 'ballotNames' | 'unmask'
> {
  /** The shape of what is stored, beyond the seats and the answer, for `summary` to read. */
  details: z.ZodType<Own>
  /** Each way that a round can end, with its headline. The ids are stored, so they never change. */
  verdicts: Record<Id, Message | ((round: RevealedAs<string, NoInfer<Own>>) => Message)>
  score: (play: Play) => Outcome & { id: NoInfer<Id>; details: NoInfer<Own> }
  summary: (round: RevealedAs<NoInfer<Id>, NoInfer<Own>>) => Text
  /** Without it, the host reads the summary. */
  announce?: (round: RevealedAs<NoInfer<Id>, NoInfer<Own>>, vary: Vary) => Text
  story?: (round: RevealedAs<NoInfer<Id>, NoInfer<Own>>) => Chapter<Text>[]
}

export const noDetails = z.object({})

export function defineScoring<Id extends string, Own extends Details>({
  details,
  verdicts,
  summary,
  announce = summary,
  story,
  ...scoring
}: ScoringDefinition<Id, Own>): Scoring {
  const read = (round: Revealed): RevealedAs<Id, Own> => ({
    ...round,
    // Only `score` gives a round its outcome.
    outcome: round.outcome as Id,
    details: details.parse(round.details),
  })
  return {
    ...scoring,
    columns: ['points'],
    ranked: ['points'],
    summary: (round) => summary(read(round)),
    announce: (round, vary) => announce(read(round), vary),
    story: story && ((round) => story(read(round))),
    verdict(round) {
      const own = read(round)
      const verdict = verdicts[own.outcome]
      return typeof verdict === 'function' ? verdict(own) : verdict
    },
  }
}

/** The same scoring, with other awards. */
export function withAwards(
  scoring: Scoring,
  change: (play: Play, awards: Award[]) => Award[],
): Scoring {
  return {
    ...scoring,
    score(play) {
      const outcome = scoring.score(play)
      return { ...outcome, awards: change(play, outcome.awards) }
    },
  }
}

/** The same scoring, with more facts stored, and a sentence on them after the summary. */
export function withRemark<Own extends Details>(
  scoring: Scoring,
  remark: {
    details: z.ZodType<Own>
    of: (play: Play) => NoInfer<Own>
    sentence: (details: NoInfer<Own>, round: Revealed) => Message | null
  },
): Scoring {
  const remarkOn = (round: Revealed): Message | null =>
    remark.sentence(remark.details.parse(round.details), round)
  return {
    ...scoring,
    score(play) {
      const outcome = scoring.score(play)
      return { ...outcome, details: { ...outcome.details, ...remark.of(play) } }
    },
    summary: (round) => sentences(scoring.summary(round), remarkOn(round)),
    announce: (round, vary) => sentences(scoring.announce(round, vary), remarkOn(round)),
  }
}

export function namesInRound({ names }: Pick<Revealed, 'names'>, seats: readonly Seat[]): Text[] {
  return seats.map((seat) => at(names, seat))
}

export function hiddenNames({ seats, names }: Pick<Revealed, 'seats' | 'names'>): Text[] {
  return names.filter((_name, seat) => seats[seat]?.hidden)
}

/** A headline for the end of a game: where one side has won every round with the same people, it is that side which wins. */
export function winningSide({ game, table, recipe }: GameContext): Text | null {
  const results = countedRounds(game).flatMap(({ result }) => result ?? [])
  const [first] = results
  const endings = results.map(({ outcome, awards }) =>
    [outcome, ...awards.map(({ person }) => person).sort()].join(),
  )
  if (!first?.outcome || first.awards.length === 0 || unique(endings).length > 1) return null
  return recipe.scoring.verdict(withNames(first, table.night.people))
}
