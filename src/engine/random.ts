import { at, range } from '../model/util/lists'

/** Gives a uniform whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return at(items, random(items.length))
}

/** Draws `count` different items, in random order. */
export function sample<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const left = [...items]
  return range(Math.min(count, items.length)).flatMap(() => left.splice(random(left.length), 1))
}

export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  return sample(items, items.length, random)
}
