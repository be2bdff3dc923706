import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'
import { z } from 'zod'
import { visitOf } from '../engine/context'
import type { Random } from '../engine/random'
import type { Play } from '../engine/types'
import { defineDealData } from './deal'

// State is folded again after an undo or a restart, so a draw in mid-round comes from a seed that was dealt.

const SEEDS = 2 ** 30

function seededBy(seed: number, play: Play): Random {
  const generator = mersenne(seed + visitOf(play))
  return (bound) => uniformInt(generator, 0, bound - 1)
}

/** The same each time that it is asked for in one visit. */
export function openDraws(play: Play): Random {
  return seededBy(play.round.shuffleSeed, play)
}

const secretSeed = defineDealData(z.object({ seed: z.number() }))

/** Gives the `data` of a deal whose round will have `secretDraws`. */
export function dealSecretSeed(secret: Random): { data: unknown } {
  return secretSeed.store({ seed: secret(SEEDS) })
}

/** Two draws in one visit need a different `purpose`, or one would give the other away. */
export function secretDraws(play: Play, purpose = 0): Random {
  return seededBy(secretSeed.of(play).seed + purpose * SEEDS, play)
}
