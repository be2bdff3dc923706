import { msg } from '@lingui/core/macro'
import type { Drawing } from '../game/drawing'
import { freeAvatar } from '../people/avatar'
import { at } from '../util/lists'
import type { Column, RoundFacts, SeatFacts } from './facts'
import { commaSeparated, dotSeparated, sentences, type Text } from '../text/message'
import type { Pictured, RoundRecord, VoteRecord } from './records'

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

/** Empty but for a game of days. */
export function dailyVotes<Words>({
  votes = [],
}: RoundRecord<Words>): (VoteRecord<Words> & { day: number })[] {
  return votes.flatMap(({ day, ...vote }) => (day === undefined ? [] : { ...vote, day }))
}

/** One line for each day's vote: whom it named, and who did, unless only hands were counted. */
function dailyVoteLines(
  round: RoundRecord,
  nameOf: (person: string) => Text,
): { title: Text; text: Text }[] {
  return dailyVotes(round).map(({ id, day, ballots }) => {
    const piles = [...new Set(ballots.map(({ votedFor }) => votedFor))]
      .map((person) => ballots.filter(({ votedFor }) => votedFor === person))
      .sort((left, right) => right.length - left.length)
    const texts = piles.map((pile) => {
      const { votedFor, ballot } = at(pile, 0)
      const total = msg`${{ total: pile.length }} for ${{ name: votedFor ? nameOf(votedFor) : (ballot ?? '') }}`
      const voters = pile.flatMap(({ voter }) => (voter ? nameOf(voter) : []))
      return voters.length > 0 ? msg`${total} (${{ voters: commaSeparated(voters) }})` : total
    })
    const title = id === 'revote' ? msg`Day ${day}, second vote` : msg`Day ${day}, the vote`
    return { title, text: dotSeparated(texts) }
  })
}

/** What the history and the PDF add under a round of days: its story, and then its ballots. */
export function dayByDay(
  round: RoundRecord,
  nameOf: (person: string) => Text,
): { title: Text; text: Text }[] {
  const story = (round.story ?? []).map(({ title, lines }) => ({
    title,
    text: sentences(...lines),
  }))
  return [...story, ...dailyVoteLines(round, nameOf)]
}

/** Null for a round in which nothing was drawn. */
export function drawingIn(
  { drawing = [], seats }: RoundRecord<Text>,
  people: readonly Pictured[],
): Drawing | null {
  if (drawing.length === 0) return null
  const seated = seats.map(({ person }) => person)
  return {
    lines: drawing.map(({ person, points }) => ({ seat: seated.indexOf(person), points })),
    artists: seated.map((person) => {
      const { name = '', avatar = freeAvatar([]) } = people.find(({ id }) => id === person) ?? {}
      return { name, avatar }
    }),
  }
}
