import type {
  Column,
  GameRecord,
  NightRecord,
  Placing,
  RoundRecord,
  SeatFact,
} from '../../rules/facts'
import { sum } from '../../rules/lists'

export function nameIn(night: NightRecord, id: string): string {
  return night.people.find((person) => person.id === id)?.name ?? 'Unknown'
}

export function sideName(night: NightRecord, placing: Placing): string {
  return placing.isTeam ? `Team ${placing.id}` : nameIn(night, placing.id)
}

/** A person's points in one column of a round, or the table's if `person` is null. */
export function pointsIn(round: RoundRecord, person: string | null, column: Column): number {
  const own = round.awards.filter((award) => award.person === person && award.column === column)
  return sum(own.map((award) => award.points))
}

export function ballotText(night: NightRecord, seat: SeatFact): string {
  return seat.votedFor === null ? (seat.ballot ?? '') : nameIn(night, seat.votedFor)
}

export function placeOf(game: GameRecord, seat: SeatFact): number | null {
  if (game.status !== 'finished') return null
  return game.placings.find(({ id }) => id === (seat.team ?? seat.person))?.place ?? null
}

export function cardPointsOf(game: GameRecord): number {
  return sum(game.cards.map((card) => card.points))
}

export function roundName({ kind, number }: RoundRecord): string {
  return { scored: `Round ${number}`, teaching: 'Teaching round', playoff: 'Playoff' }[kind]
}

/** The date where the host is, as YYYY-MM-DD. */
export function localDate(iso: string): string {
  const date = new Date(iso)
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()]
  return parts.map((part) => String(part).padStart(2, '0')).join('-')
}

export function longDate(iso: string): string {
  return new Date(iso).toLocaleDateString('en-GB', { dateStyle: 'full' })
}
