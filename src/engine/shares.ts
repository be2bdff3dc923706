import type { Entry } from '../model/packs/packs'
import { nameKey } from '../model/text/text'
import { at, range, unique } from '../model/util/lists'
import { guestWords } from './guest-words'
import { poolToDeal } from './material'
import { usesGuestWords } from './packs'
import type { Material } from './parts'
import { byCategory, keyOfEntry } from './pool'
import { sample, shuffle } from './random'
import type { GameContext, LiveTable } from './types'

// Neighbours overhear, so tables that play at once are dealt from separate shares of the pool. The shares
// are drawn afresh for each round, or a table would learn which words it never gets.

/** A share is stored, so it holds only enough for a board and a few redeals. */
const MOST_IN_A_PART = 24
const MOST_CATEGORIES = 3

/** Entries of one category, or of a pool that has none, for one table. */
interface Part {
  keys: string[]
  /** Its place among the parts of its category. */
  index: number
  isStale: boolean
}

/** Lower is dealt first. A pool on show is drawn from uniformly, so there nothing is stale. */
function stalenessIn(
  { table, game }: GameContext<LiveTable>,
  material: Material,
): (entry: Entry) => number {
  const typed = usesGuestWords(game.settings) ? guestWords(table) : []
  const ofGuests = typed.map(({ entry }) => keyOfEntry(material, entry))
  const ofThisGame = material.onShow && !material.deck ? [] : game.material
  const spent = new Set([...ofGuests, ...ofThisGame])
  const used = new Set(material.onShow ? [] : table.memory.used)
  return (entry) => {
    const key = keyOfEntry(material, entry)
    return spent.has(key) ? 2 : Number(used.has(key))
  }
}

function dealOut<Item>(items: Item[], hands: number): Item[][] {
  return range(hands).map((hand) => items.filter((_item, index) => index % hands === hand))
}

/** Every word that dealing an entry may put on a slip. */
function wordsOf({ text, decoy, partner, steer }: Entry): string[] {
  return [text, decoy, partner, steer].flatMap((word) => (word ? nameKey(word) : []))
}

/**
 * Like `dealOut`, but an entry goes to the hand that has one of its words already, and to none if several have.
 * `holders` says who has what. Only a hand that would be too small takes from those that were left out.
 */
function dealApart(
  entries: Entry[],
  { hands, fewest }: { hands: number; fewest: number },
  holders: Map<string, Entry[]>,
): Entry[][] {
  const dealt = range(hands).map((): Entry[] => [])
  const leftOut: Entry[] = []
  for (const entry of entries) {
    const words = wordsOf(entry)
    const smallest = at(
      dealt.toSorted((left, right) => left.length - right.length),
      0,
    )
    const [hand = smallest, ...others] = unique(words.map((word) => holders.get(word))).filter(
      Boolean,
    )
    if (others.length > 0 || !dealt.includes(hand)) {
      leftOut.push(entry)
      continue
    }
    hand.push(entry)
    for (const word of words) holders.set(word, hand)
  }
  for (const hand of dealt) hand.push(...leftOut.splice(0, Math.max(0, fewest - hand.length)))
  return dealt.every(({ length }) => length >= fewest) ? dealt : dealOut(entries, hands)
}

/** The keys of each table's share. What a table will be shown is drawn by the open dice alone. */
export function splitPool(context: GameContext<LiveTable>, tables: number): string[][] {
  const { table, game, recipe } = context
  const { material } = recipe.dealing
  if (!material) return dealOut([], tables)
  const dice = material.hasBoard || material.drawnOpenly ? table.open : table.secret
  const staleness = stalenessIn(context, material)
  const shown = material.hasBoard ? game.rounds.map(({ deal }) => nameKey(deal.category ?? '')) : []

  const holders = new Map<string, Entry[]>()
  const partsOf = (category: string, entries: Entry[]): Part[] => {
    const parts = Math.min(tables, Math.floor(entries.length / (material.categorySize ?? 1)))
    if (parts === 0) return []
    const most = parts * MOST_IN_A_PART
    const freshFirst = range(3).flatMap((level) =>
      sample(
        entries.filter((entry) => staleness(entry) === level),
        most,
        dice,
      ),
    )
    const sizes = { hands: parts, fewest: material.categorySize ?? material.needs }
    return dealApart(freshFirst.slice(0, most), sizes, holders).map((part, index) => ({
      keys: part.map((entry) => keyOfEntry(material, entry)),
      index,
      isStale: shown.includes(category) || part.every(staleness),
    }))
  }

  const pool = poolToDeal(context, material)
  const groups = material.categorySize ? byCategory(pool) : new Map([['', pool]])
  // Neighbours get different categories where there are enough.
  const parts = shuffle([...groups], table.open)
    .flatMap(([category, entries]) => partsOf(category, entries))
    .sort((left, right) => Number(left.isStale) - Number(right.isStale) || left.index - right.index)
  return dealOut(parts.slice(0, tables * MOST_CATEGORIES), tables).map((share) =>
    share.flatMap(({ keys }) => keys),
  )
}
