import { msg } from '@lingui/core/macro'
import type { ScoresRequest } from '../../model/history/documents'
import { sum } from '../../model/util/lists'
import { listOf, type Text } from '../../model/text/message'
import type { GameRecord, GuessRecord, NightRecord, SeatRecord } from '../../model/history/records'
import type { HistoryStore } from '../history/store'

/** The nights that an export holds. */
export interface ExportScope {
  history: HistoryStore
  request: ScoresRequest
  ids: string[]
  /** Not yet translated, because a CSV needs few of their words. */
  nights: AsyncIterable<NightRecord<Text>>
  groups: string[]
  isEverything: boolean
}

export function nameIn(night: NightRecord<Text>, id: string): Text {
  return night.people.find((person) => person.id === id)?.name ?? msg`Unknown`
}

export function ballotText(
  night: NightRecord<Text>,
  seat: Pick<SeatRecord<Text>, 'votedFor' | 'ballot'>,
): Text {
  return seat.votedFor === null ? (seat.ballot ?? '') : nameIn(night, seat.votedFor)
}

export function secondName(night: NightRecord<Text>, { alsoVotedFor }: SeatRecord<Text>): Text {
  return alsoVotedFor === undefined ? '' : nameIn(night, alsoVotedFor)
}

/** Empty for a guess that was typed. */
export function guessText(night: NightRecord<Text>, { named, other }: GuessRecord): Text {
  return other ?? listOf(named.map((id) => nameIn(night, id)))
}

export function placeOf(
  game: Pick<GameRecord, 'status' | 'placings'>,
  seat: Pick<SeatRecord, 'team' | 'person'>,
): number | null {
  if (game.status !== 'finished') return null
  return game.placings.find(({ id }) => id === (seat.team ?? seat.person))?.place ?? null
}

export function cardPointsOf(game: GameRecord<Text>): number {
  return sum(game.cards.map((card) => card.points))
}
