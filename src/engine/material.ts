import { msg } from '@lingui/core/macro'
import type { Term, Text } from '../model/text/message'
import { at } from '../model/util/lists'
import { memoizeWeakly } from '../model/util/memoize'
import { unwrap } from '../model/util/opaque'
import type { Entry, Pack } from '../model/packs/packs'
import { localizeTerm } from '../model/text/terms'
import { nameKey } from '../model/text/text'
import type { Dealer, Material } from './parts'
import { pick } from './random'
import type { GameContext, LiveTable, Settings, Table } from './types'

export const PACK_OPTION = 'pack'
export const EVERY_PACK = 'all'
export const EVERY_PACK_NAME = msg`All built-in packs`

// Folding case is the slow part of building a pool, and an entry never changes.
const foldedText = memoizeWeakly((entry: Entry) => nameKey(entry.text))
// Set-up counts every pack, and for so many entries one table of them all would be slower than folding.
const foldedTexts = memoizeWeakly((entries: Entry[]) => entries.map(({ text }) => nameKey(text)))

/** What a word is remembered by once it has been used. */
function keyOfEntry(material: Material, entry: Entry): string {
  return `${material.sections[0]}:${foldedText(entry)}`
}

export function poolOf(material: Material, packs: Pack[], settings: Settings): Entry[] {
  const pool = new Map<string, Entry>()
  for (const entries of packs.flatMap((pack) =>
    material.sections.map((section) => pack[section]),
  )) {
    foldedTexts(entries).forEach((key, index) => {
      const entry = at(entries, index)
      if (material.filter?.fits(entry, settings) ?? true) pool.set(key, entry)
    })
  }
  return [...pool.values()]
}

export function builtInPacks(packs: Pack[]): Pack[] {
  return packs.filter((pack) => !pack.own && !pack.ofPictures)
}

/** The one pack that the settings name, if they name one and it is still there. */
export function namedPack(packs: Pack[], settings: Settings): Pack | undefined {
  return packs.find((pack) => pack.id === unwrap(settings.options)[PACK_OPTION])
}

export function chosenPacks(packs: Pack[], settings: Settings): Pack[] {
  const pack = namedPack(packs, settings)
  return pack ? [pack] : builtInPacks(packs)
}

export function packIsGone(packs: Pack[], settings: Settings): boolean {
  const id = unwrap(settings.options)[PACK_OPTION] ?? EVERY_PACK
  return id !== EVERY_PACK && !namedPack(packs, settings)
}

export function packName(packs: Pack[], settings: Settings): Text {
  const pack = namedPack(packs, settings)
  return pack ? localizeTerm(pack, pack.name) : EVERY_PACK_NAME
}

function firstNonEmpty(...lists: (() => Entry[])[]): Entry[] {
  for (const list of lists) {
    const entries = list()
    if (entries.length > 0) return entries
  }
  return []
}

function candidates(context: GameContext<LiveTable>, material: Material, pool: Entry[]): Entry[] {
  const { table, game } = context
  const without = (entries: Entry[], keys: string[]): Entry[] => {
    const excluded = new Set(keys)
    return entries.filter((entry) => !excluded.has(keyOfEntry(material, entry)))
  }
  const ruledOut = material.deck ? game.material : game.discarded
  const spares = (): Entry[] =>
    material.deck ? poolOf(material, builtInPacks(table.packs), game.settings) : []
  const allowed = firstNonEmpty(
    () => without(pool, ruledOut),
    () => without(spares(), ruledOut),
    () => pool,
  )
  if (material.onShow) return allowed

  const unused = without(allowed, table.memory.used)
  if (unused.length > 0) return unused

  const spent = new Set([...pool, ...allowed].map((entry) => keyOfEntry(material, entry)))
  table.memory.used = table.memory.used.filter((key) => !spent.has(key))
  table.night.notice = material.usedUp?.(packName(table.packs, game.settings)) ?? null
  return firstNonEmpty(
    () => without(allowed, game.material),
    () => allowed,
  )
}

export function entriesNeeded({ needs, onShow }: Material, tables: number): number {
  return onShow ? needs : needs * tables
}

/** Where someone who came in mid-game would leave too little to deal from, the whole pack is used. */
function poolToDeal({ table, game: { settings } }: GameContext, material: Material): Entry[] {
  const shared = poolOf(material, chosenPacks(table.packs, settings), settings)
  if (shared.length >= entriesNeeded(material, table.night.tables.length)) return shared
  return poolOf(material, chosenPacks(table.wholePacks, settings), settings)
}

/** Neighbours overhear, so tables that play at once draw from separate shares of a hidden pool. */
function shareOf({ night: { tables }, state }: Table, material: Material, pool: Entry[]): Entry[] {
  // A pool on show is drawn from whole, or a table could rule out the part that it never gets.
  if (tables.length === 1 || material.onShow) return pool
  const own = tables.indexOf(state)
  return pool.filter((_entry, index) => index % tables.length === own)
}

/** A dealer for one deal, and the lists in which it notes the keys and the terms of what it drew. */
export function dealerFor(context: GameContext<LiveTable>): {
  dealer: Dealer
  drawn: string[]
  terms: Term[]
} {
  const { material } = context.recipe.dealing
  const { open, secret, rehearsal, memory } = context.table
  const pool = material ? shareOf(context.table, material, poolToDeal(context, material)) : []
  const drawn: string[] = []
  const terms: Term[] = []

  function draw(from = pool): Entry {
    if (!material) throw new TypeError('This game has no material to draw')
    const entry = pick(candidates(context, material, from), material.drawnOpenly ? open : secret)
    drawn.push(keyOfEntry(material, entry))
    terms.push(...(entry.terms ?? []))
    return entry
  }

  function claim(key: string): boolean {
    const isInPlay = context.table.night.tables.some(({ round }) => round?.material.includes(key))
    if (isInPlay || memory.used.includes(key)) return false
    drawn.push(key)
    return true
  }

  return { dealer: { open, secret, rehearsal, pool, draw, claim }, drawn, terms }
}
