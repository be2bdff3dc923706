import type { GameRecord } from '../../rules/facts'

export const FORMER_PLAYER = 'Former player'

/** Takes a name out of the clues, the one place where people type it freely. */
export function withoutName(game: GameRecord, name: string): GameRecord {
  const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
  // Scripts without capitals often have no spaces either, so there a name needs no edge.
  const pattern = new RegExp(`(?<![\\p{Lu}\\p{Ll}\\d])${literal}(?![\\p{Lu}\\p{Ll}\\d])`, 'giu')
  const rounds = game.rounds.map((round) => ({
    ...round,
    seats: round.seats.map((seat) => ({
      ...seat,
      clues: seat.clues.map((clue) => clue.replace(pattern, '…')),
    })),
  }))
  return { ...game, rounds }
}
