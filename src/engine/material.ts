import { msg } from '@lingui/core/macro'
import type { Deal, Seat } from '../model/game/state'
import type { Entry } from '../model/packs/packs'
import type { Term } from '../model/text/message'
import { unique } from '../model/util/lists'
import { withOption } from './copy-settings'
import { guestWords, suitsLineUp, type GuestWord } from './guest-words'
import { EVERY_PACK, PACK_OPTION, packName, usesGuestWords, usesOnlyGuestWords } from './packs'
import type { Dealer, LineUp, Material } from './parts'
import { keyOfEntry, poolOf, sharesIn } from './pool'
import { pick, sample } from './random'
import { isPictured } from './shared-packs'
import { roundsAtTables } from './table'
import type { GameContext, LiveTable, Table } from './types'

// How entries are drawn from a pool.

function firstNonEmpty(...lists: (() => Entry[])[]): Entry[] {
  for (const list of lists) {
    const entries = list()
    if (entries.length > 0) return entries
  }
  return []
}

function without(material: Material, entries: Entry[], keys: string[]): Entry[] {
  if (keys.length === 0) return entries
  const excluded = new Set(keys)
  return entries.filter((entry) => !excluded.has(keyOfEntry(material, entry)))
}

function candidates(context: GameContext<LiveTable>, material: Material, pool: Entry[]): Entry[] {
  const { table, game } = context
  const ruledOut = material.deck ? game.material : game.discarded
  const builtIn = withOption(game.settings, PACK_OPTION, EVERY_PACK)
  const allowed = firstNonEmpty(
    () => without(material, pool, ruledOut),
    () =>
      material.deck
        ? without(material, ownPart(table, poolOf(material, table.packs, builtIn)), ruledOut)
        : [],
    () => pool,
  )
  if (material.onShow) return allowed

  const unused = without(material, allowed, table.memory.used)
  if (unused.length > 0) return unused

  const spent = new Set([...pool, ...allowed].map((entry) => keyOfEntry(material, entry)))
  table.memory.used = table.memory.used.filter((key) => !spent.has(key))
  table.night.notice = material.usedUp?.(packName(table.packs, game.settings)) ?? null
  return firstNonEmpty(
    () => without(material, allowed, game.material),
    () => allowed,
  )
}

/** Where someone who came in mid-game would leave too little to deal from, the whole pack is used. */
export function poolToDeal({ table, game }: GameContext, material: Material): Entry[] {
  const shared = poolOf(material, table.packs, game.settings)
  if (sharesIn(material, shared) >= table.night.tables.length) return shared
  // An erasure can take every word of a pack.
  return firstNonEmpty(
    () => poolOf(material, table.wholePacks, game.settings),
    () => poolOf(material, table.packs, withOption(game.settings, PACK_OPTION, EVERY_PACK)),
  )
}

/** For a pool that was not shared out before the deal: a part of it that no other table takes. */
function ownPart({ night, state }: Table, pool: Entry[]): Entry[] {
  const { number } = state
  return number === null ? pool : pool.filter((_, index) => index % night.tables.length === number)
}

/** The table's share, unless its pack has been changed or deleted since the pool was split. */
function shareOf({ table, game }: GameContext, material: Material, pool: Entry[]): Entry[] {
  if (table.state.number === null) return pool
  const keys = new Set(game.split?.tables[table.state.number]?.share)
  const share = pool.filter((entry) => keys.has(keyOfEntry(material, entry)))
  return sharesIn(material, share) > 0
    ? share
    : firstNonEmpty(
        () => ownPart(table, pool),
        () => pool,
      )
}

/** Beside other packs a secret coin decides, so that a few guests' words are not lost among thousands. */
function drawGuestWord(
  { table, game }: GameContext<LiveTable>,
  material: Material,
  pool: Entry[],
  lineUp: LineUp,
): GuestWord | undefined {
  const isAlone = usesOnlyGuestWords(game.settings)
  const words = guestWords(table).filter((word) => suitsLineUp(word, material, lineUp))
  if (isAlone && words.length === 0) {
    table.night.notice = game.split
      ? msg`Not every table has a guest’s word that can be played, so some have one from the built-in packs.`
      : msg`No guest’s word can be played this round, so this one is from the built-in packs.`
  }
  const hasPackWords = !isAlone && without(material, pool, game.material).length > 0
  if (words.length === 0 || (hasPackWords && table.secret(2) === 0)) return undefined
  return pick(words, table.secret)
}

interface Drawn {
  /** The keys of the material. */
  keys: string[]
  /** What a deal keeps of it. */
  notes: Pick<Deal, 'terms' | 'pictured' | 'definitions' | 'authors'>
}

/** A dealer for one deal, and a way to ask afterwards what it drew. */
export function dealerFor(
  context: GameContext<LiveTable>,
  lineUp: LineUp,
): { dealer: Dealer; drawn: (deal: Deal) => Drawn } {
  const { table, game, recipe } = context
  const { material } = recipe.dealing
  const { open, secret, rehearsal, memory } = table
  const whole = material ? poolToDeal(context, material) : []
  const pool = material ? shareOf(context, material, whole) : []
  const hasGuestWords = usesGuestWords(game.settings)
  const keys: string[] = []
  const entries: Entry[] = []
  const cleared: Seat[] = []
  let authors: string[] | undefined

  function fresh(from = pool): Entry[] {
    if (!material) throw new TypeError('This game has no material to draw')
    // A pack may have a word that a guest typed, and they must not be its imposter.
    const typed = hasGuestWords ? guestWords(table) : []
    const typedKeys = typed.map(({ entry }) => keyOfEntry(material, entry))
    const others = firstNonEmpty(
      () => without(material, from, typedKeys),
      () => from,
    )
    return candidates(context, material, others)
  }

  function draw(from = pool): Entry {
    if (!material) throw new TypeError('This game has no material to draw')
    const typed = hasGuestWords ? drawGuestWord(context, material, from, lineUp) : undefined
    const entry = typed?.entry ?? pick(fresh(from), material.drawnOpenly ? open : secret)
    authors = typed?.authors
    cleared.push(...(authors ?? []).map((id) => lineUp.seats.indexOf(id)))
    keys.push(keyOfEntry(material, entry))
    entries.push(entry)
    return entry
  }

  function claim(key: string): boolean {
    const isInPlay = roundsAtTables(table.night.tables).some((round) =>
      round.material.includes(key),
    )
    if (isInPlay || memory.used.includes(key)) return false
    keys.push(key)
    return true
  }

  function drawn(deal: Deal): Drawn {
    const { answer, slips } = deal
    // The round is written at every move, so it keeps no term of a hint or a decoy that was not dealt.
    const stored = JSON.stringify(deal)
    const isDealt = ({ text }: Term): boolean => stored.includes(JSON.stringify(text))
    const defined = whole.filter(({ definition }) => definition)
    // A decoy may be a word of the pool too, with a definition of its own.
    const definitions = unique([answer, ...slips.map(({ word }) => word)]).flatMap((word) => {
      const text = defined.find((entry) => entry.text === word)?.definition
      return word && text ? { word, text } : []
    })
    const notes = {
      terms: entries.flatMap(({ terms = [] }) => terms).filter(isDealt),
      pictured: !hasGuestWords && whole.every(isPictured),
      ...(defined.length > 0 && { definitions }),
      ...(authors && { authors }),
    }
    return { keys, notes }
  }

  return { dealer: { open, secret, rehearsal, pool, cleared, fresh, draw, claim }, drawn }
}

/**
 * Draws a list that stays on show for a whole game. It avoids the entries of the latest such lists, up to
 * half of the pool, so that a small pool does not come round in the same sets.
 */
export function drawBoard(
  { memory, open, rehearsal }: LiveTable,
  material: Material,
  pool: Entry[],
  size: number,
): Entry[] {
  const inPool = new Set(pool.map((entry) => keyOfEntry(material, entry)))
  const avoidable = Math.max(0, Math.min(Math.floor(pool.length / 2), pool.length - size))
  const latestFirst = memory.used.filter((key) => inPool.has(key)).reverse()
  const board = sample(without(material, pool, latestFirst.slice(0, avoidable)), size, open)
  const keys = board.map((entry) => keyOfEntry(material, entry))
  if (!rehearsal) memory.used = [...memory.used.filter((key) => !keys.includes(key)), ...keys]
  return board
}
