import type { Entry } from '../model/packs/packs'
import { nameKey } from '../model/text/text'
import { range } from '../model/util/lists'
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
): (key: string) => number {
  const typed = usesGuestWords(game.settings) ? guestWords(table) : []
  const ofGuests = typed.map(({ entry }) => keyOfEntry(material, entry))
  const ofThisGame = material.onShow && !material.deck ? [] : game.material
  const spent = new Set([...ofGuests, ...ofThisGame])
  const used = new Set(material.onShow ? [] : table.memory.used)
  return (key) => (spent.has(key) ? 2 : Number(used.has(key)))
}

function dealOut<Item>(items: Item[], hands: number): Item[][] {
  return range(hands).map((hand) => items.filter((_item, index) => index % hands === hand))
}

/** The keys of each table's share. What a table will be shown is drawn by the open dice alone. */
export function splitPool(context: GameContext<LiveTable>, tables: number): string[][] {
  const { table, game, recipe } = context
  const { material } = recipe.dealing
  if (!material) return dealOut([], tables)
  const dice = material.hasBoard || material.drawnOpenly ? table.open : table.secret
  const staleness = stalenessIn(context, material)
  const shown = material.hasBoard ? game.rounds.map(({ deal }) => nameKey(deal.category ?? '')) : []

  const partsOf = (category: string, entries: Entry[]): Part[] => {
    const parts = Math.min(tables, Math.floor(entries.length / (material.categorySize ?? 1)))
    const keys = entries.map((entry) => keyOfEntry(material, entry))
    const most = parts * MOST_IN_A_PART
    const freshFirst = range(3).flatMap((level) =>
      sample(
        keys.filter((key) => staleness(key) === level),
        most,
        dice,
      ),
    )
    return dealOut(freshFirst.slice(0, most), parts).map((part, index) => ({
      keys: part,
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
