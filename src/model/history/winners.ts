import type { Placing } from './facts'

// Places are shared even when nobody scores, but then nobody is called a winner.

export function wonTheGame({ place, score }: Pick<Placing, 'place' | 'score'>): boolean {
  return place === 1 && score > 0
}

/** For a night's table or a season's. */
export function topsTheTable({ place, points }: { place: number | null; points: number }): boolean {
  return place === 1 && points > 0
}

export function nobodyScored(placings: Pick<Placing, 'place' | 'score'>[]): boolean {
  return placings.some(({ place }) => place === 1) && !placings.some(wonTheGame)
}
