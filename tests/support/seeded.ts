import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'

export function seeded(seed: number) {
  const generator = mersenne(seed)
  return (bound: number) => uniformInt(generator, 0, bound - 1)
}
