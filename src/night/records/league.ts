import type { RoundFacts } from '../../model/history/facts'
import { count, sum, unique } from '../../model/util/lists'
import type { GameRecord, NightPlacing, NightRecord, SeatRecord } from '../../model/history/records'

type ScoredSeat = Omit<SeatRecord<unknown>, 'role' | 'word' | 'clues'>

/** What facts and worded records have in common. */
interface ScoredGame extends Pick<GameRecord<unknown>, 'status' | 'placings'> {
  rounds: (Pick<RoundFacts, 'kind' | 'voided' | 'escaped'> & {
    seats: ScoredSeat[]
  })[]
}

/** One person's part in one game. Games are compared by place, never by their own points. */
export interface Participation {
  person: string
  /** Null unless the game was finished and ranks people. */
  place: number | null
  /** The same, or null if they scored nothing: such a place earns no placing points and no win. */
  earnedPlace: number | null
  rounds: number
  /** Rounds in which they named someone while looking for a hidden role. */
  readRounds: number
  /** Names put on a ballot while looking for a hidden role, and those that were right. */
  reads: number
  rightReads: number
  /** Rounds as the hidden role that were decided, and those got away with. */
  hidden: number
  escapes: number
}

function participationOf(
  game: ScoredGame,
  counted: ScoredGame['rounds'],
  person: string,
): Participation {
  const own = counted.flatMap((round) =>
    round.seats.filter((seat) => seat.person === person).map((seat) => ({ round, seat })),
  )
  const side = own[0]?.seat.team ?? person
  const reads = own
    .filter(({ round, seat }) => !seat.hidden && round.seats.some((other) => other.hidden))
    .flatMap(({ round, seat }) =>
      [seat.votedFor, seat.alsoVotedFor].flatMap((named) => (named ? { round, named } : [])),
    )
  const hidden = own.filter(({ round, seat }) => seat.hidden && round.escaped !== null)
  const placing = game.placings.find(({ id }) => id === side)
  const place = game.status === 'finished' ? (placing?.place ?? null) : null
  return {
    person,
    place,
    earnedPlace: placing?.score ? place : null,
    rounds: own.length,
    readRounds: unique(reads.map(({ round }) => round)).length,
    reads: reads.length,
    rightReads: count(reads, ({ round, named }) =>
      round.seats.some((other) => other.hidden && other.person === named),
    ),
    hidden: hidden.length,
    escapes: count(hidden, ({ round, seat }) => (seat.escaped ?? round.escaped) === true),
  }
}

function countedIn(game: ScoredGame): ScoredGame['rounds'] {
  return game.rounds.filter((round) => round.kind === 'scored' && !round.voided)
}

/** A ballot on record that was cast while `hider` had the hidden role. */
export interface Hunt {
  hunter: string
  hider: string
  named: boolean
}

export function huntsOf(game: ScoredGame): Hunt[] {
  return countedIn(game).flatMap(({ seats }) => {
    const hunters = seats.filter((seat) => !seat.hidden && (seat.votedFor ?? seat.ballot) !== null)
    const hiders = seats.filter((seat) => seat.hidden).map(({ person }) => person)
    return hunters.flatMap(({ person: hunter, votedFor, alsoVotedFor }) =>
      hiders.map((hider) => ({ hunter, hider, named: [votedFor, alsoVotedFor].includes(hider) })),
    )
  })
}

export function participationsOf(game: ScoredGame): Participation[] {
  const counted = countedIn(game)
  const people = new Set(counted.flatMap((round) => round.seats.map((seat) => seat.person)))
  return [...people].map((person) => participationOf(game, counted, person))
}

/** Everyone who shares a place gets that place's points. */
export function placingPoints(place: number | null, scale: readonly number[]): number {
  return place === null ? 0 : (scale[place - 1] ?? 0)
}

export function ranked<Row extends { points: number }>(rows: Row[]): (Row & { place: number })[] {
  return rows
    .map((row) => ({ ...row, place: 1 + count(rows, (other) => other.points > row.points) }))
    .sort((left, right) => left.place - right.place)
}

/** The night's standings, by placing points. Empty if none of its games ranks anyone. */
export function nightStandings(
  night: NightRecord<unknown>,
  scale: readonly number[],
): NightPlacing[] {
  const placed = night.games.flatMap(participationsOf).filter(({ place }) => place !== null)
  const rows = night.people.flatMap(({ id, name, avatar }) => {
    const own = placed.filter(({ person }) => person === id)
    const points = sum(own.map(({ earnedPlace }) => placingPoints(earnedPlace, scale)))
    const wins = count(own, ({ earnedPlace }) => earnedPlace === 1)
    return own.length > 0 ? [{ id, name, avatar, points, wins }] : []
  })
  return ranked(rows)
}
