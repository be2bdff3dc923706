import type { Settings } from '../model/game/state'
import type { Entry, Pack } from '../model/packs/packs'
import { nameKey } from '../model/text/text'
import { sum } from '../model/util/lists'
import { memoizeWeakly } from '../model/util/memoize'
import { unwrap } from '../model/util/opaque'
import { chosenPacks, isBuiltIn, levelOf } from './packs'
import type { Material } from './parts'

// The entries that a game may be dealt.

// Folding case is the slow part of building a pool, and an entry never changes.
const foldedText = memoizeWeakly((entry: Entry) => nameKey(entry.text))
const foldedCategory = memoizeWeakly(({ category = '' }: Entry) => nameKey(category))

/** What a word is remembered by once it has been used. */
export function keyOfEntry(material: Material, entry: Entry): string {
  return `${material.sections[0]}:${foldedText(entry)}`
}

/** The entries of each category, in an order that does not depend on theirs. */
export function byCategory(entries: Entry[]): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>()
  for (const entry of entries) {
    const key = foldedCategory(entry)
    const group = groups.get(key) ?? []
    group.push(entry)
    groups.set(key, group)
  }
  return new Map([...groups].sort(([left], [right]) => (left < right ? -1 : 1)))
}

/** How many tables can each have a part of the pool that is enough to deal from. */
export function sharesIn({ needs, categorySize }: Material, pool: Entry[]): number {
  if (!categorySize) return Math.floor(pool.length / needs)
  return sum(categorySizes(pool).map((size) => Math.floor(size / categorySize)))
}

const categorySizes = memoizeWeakly((pool: Entry[]) =>
  [...byCategory(pool).values()].map(({ length }) => length),
)

/** A word with no category, or with one that is too small, goes under the name of its pack. */
function inLargeCategories(packOf: Map<Entry, Pack>, size: number): Entry[] {
  const isLarge = (group: Entry[]): boolean => group.length >= size
  const groups = byCategory([...packOf.keys()].filter(({ category }) => category))
  const placed = new Set([...groups.values()].filter(isLarge).flat())
  const all = [...packOf].map(([entry, { name, terms = [] }]) =>
    placed.has(entry)
      ? entry
      : { ...entry, category: name, terms: [...terms, ...(entry.terms ?? [])] },
  )
  return [...byCategory(all).values()].filter(isLarge).flat()
}

/** Tells whether some packs have a word's decoy under another category than the word's. */
function decoyStrays(packs: Pack[]): (entry: Entry) => boolean {
  const words = packs.flatMap((pack) => pack.words).filter(({ category }) => category)
  const categoryOf = new Map(words.map((entry) => [foldedText(entry), foldedCategory(entry)]))
  return (entry) => {
    const other = categoryOf.get(nameKey(entry.decoy ?? ''))
    return other !== undefined && other !== foldedCategory(entry)
  }
}

const builtInStrays = memoizeWeakly((packs: Pack[]) => decoyStrays(packs.filter(isBuiltIn)))

function buildPool(material: Material, packs: Pack[], settings: Settings): Entry[] {
  const level = levelOf(settings)
  const suits = (entry: Entry): boolean =>
    (!level || !entry.level || entry.level === level) &&
    (material.filter?.fits(entry, settings) ?? true)
  // The built-in packs share their categories, and an own pack has its own.
  const straysIn = (pack: Pack): ((entry: Entry) => boolean) =>
    pack.own ? decoyStrays([pack]) : builtInStrays(packs)
  const distinct = new Map<string, [Entry, Pack]>()
  for (const pack of chosenPacks(packs, settings)) {
    const strays = material.categorySize && material.swapsDecoy ? straysIn(pack) : null
    const entries = material.sections.flatMap((section) => pack[section]).filter(suits)
    for (const entry of entries)
      if (!strays?.(entry)) distinct.set(foldedText(entry), [entry, pack])
  }
  return material.categorySize
    ? inLargeCategories(new Map(distinct.values()), material.categorySize)
    : [...distinct.values()].map(([entry]) => entry)
}

// A pack may hold 50,000 entries, and every view of the set-up asks how many suit each game.
const pools = memoizeWeakly<Pack[], (material: Material) => Map<string, Entry[]>>(() =>
  memoizeWeakly(() => new Map()),
)

/** What the settings choose from `packs`. */
export function poolOf(material: Material, packs: Pack[], settings: Settings): Entry[] {
  const chosen = chosenPacks(packs, settings)
  const filteredBy = material.filter?.option && unwrap(settings.options)[material.filter.option.id]
  const key = JSON.stringify([chosen.map(({ id }) => id), levelOf(settings), filteredBy])
  const known = pools(packs)(material)
  const pool = known.get(key) ?? buildPool(material, packs, settings)
  known.set(key, pool)
  return pool
}
