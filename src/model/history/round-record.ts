import { msg } from '@lingui/core/macro'
import type { Column, RoundFacts, SeatFacts } from './facts'
import { dotSeparated, type Text } from '../text/message'
import type { RoundRecord } from './records'

// How a stored round is read, by the reports and the history's pages alike.

/** A person's points in one column of a round, or the table's if `person` is null. */
export function pointsIn(
  { awards }: Pick<RoundRecord, 'awards'>,
  person: string | null,
  column: Column,
): number {
  return awards.reduce(
    (total, award) =>
      award.person === person && award.column === column ? total + award.points : total,
    0,
  )
}

export function roundName({ kind, number, table }: RoundRecord): Text {
  const names = {
    scored: msg`Round ${number}`,
    teaching: msg`Teaching round`,
    playoff: msg`Playoff`,
  }
  return dotSeparated([names[kind], table?.name])
}

/** What a search looks through: the answer and each slip's word in every language, and the clues. */
export function searchedWords({
  answer,
  terms = [],
  seats,
}: Pick<RoundFacts, 'answer' | 'terms'> & {
  seats: Pick<SeatFacts, 'word' | 'clues'>[]
}): string[] {
  const translations = terms.flatMap(({ wordings }) => Object.values(wordings))
  const words = [answer, ...translations, ...seats.flatMap(({ word, clues }) => [word, ...clues])]
  return words.filter((word) => typeof word === 'string')
}

/** Rounds that were played at once, at several tables, count as one. */
export function countRounds(
  rounds: Pick<RoundRecord<Text>, 'id' | 'kind' | 'number' | 'table'>[],
): number {
  return new Set(rounds.map(({ id, kind, number, table }) => (table ? `${kind} ${number}` : id)))
    .size
}
