import { sample, type Random } from '../../../../engine/random'
import { listOf, type Text } from '../../../../model/text/message'
import { at, range } from '../../../../model/util/lists'
import type { Setting } from '../vocabulary'

/** Who is who on one trail. The lists are in random order. */
export interface Parts {
  /** Whom the clue points at, until it is corrected. */
  decoy: string
  /** Whom it points at afterwards. One of them did it. */
  pair: string[]
  rest: string[]
}

export interface Evidence {
  /** Introduces the five suspects, and names each of them once. */
  facts: Text
  /** Says only how things seemed, so that it stays true once it is corrected. */
  clue: Text
  /** For the other corner. It names nobody, and makes sense without the clue. */
  correction: Text
  /** What was wrong with the clue, as a clause for the solution. */
  flaw: Text
  /** The cast, as `facts` lists it. */
  people: readonly string[]
  /** Every other choice, as single digits. With `people`, they fix the text. */
  things: readonly number[]
}

/**
 * One way of being misled. Whoever holds the facts and the clue must find every correction as
 * likely as the next, so that a table that knows the trail can do no more than drop the decoy.
 */
export interface Trail {
  /** Part of stored keys, so it must not change. */
  id: string
  /** The correction only casts doubt, so the decoy is one of the pair. */
  keepsDecoy?: boolean
  lay(setting: Setting, parts: Parts, secret: Random): Evidence
}

/** Which of three values the clue seems to show, and which it really does. */
export interface Mistake {
  seen: number
  real: number
}

export function anyMistake(secret: Random): Mistake {
  const drawn = sample(range(3), 2, secret)
  return { seen: at(drawn, 0), real: at(drawn, 1) }
}

/** Who has each of the three values: the decoy alone, and the others two by two. */
export function groupsOf(
  { decoy, pair, rest }: Parts,
  { seen, real }: Mistake,
): { groups: Text[]; people: string[] } {
  const members = range(3).map((value) =>
    value === seen ? [decoy] : [...(value === real ? pair : rest)].sort(),
  )
  return { groups: members.map(listOf), people: members.flat() }
}
