import type { GuessFacts } from './facts'
import { count, unique } from '../util/lists'

/** One person's line in the audience's own table. */
export interface Watcher {
  person: string
  place: number
  right: number
  guesses: number
}

interface WatchedRound {
  voided: boolean
  audience?: Pick<GuessFacts, 'person' | 'right'>[]
}

/** Everyone who guessed from the bench, by their right guesses. Fewer tries are listed first. */
export function sharpestEyes(rounds: WatchedRound[]): Watcher[] {
  const all = rounds.flatMap(({ voided, audience = [] }) => (voided ? [] : audience))
  const rows = unique(all.map(({ person }) => person)).map((person) => {
    const own = all.filter((guess) => guess.person === person)
    return { person, right: count(own, ({ right }) => right), guesses: own.length }
  })
  return rows
    .map((row) => ({ ...row, place: 1 + count(rows, (other) => other.right > row.right) }))
    .sort((left, right) => left.place - right.place || left.guesses - right.guesses)
}

export function watchersOf({ games }: { games: { rounds: WatchedRound[] }[] }): Watcher[] {
  return sharpestEyes(games.flatMap(({ rounds }) => rounds))
}
