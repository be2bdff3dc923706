import { msg } from '@lingui/core/macro'
import type { Settings } from '../model/game/state'
import type { SettingFacts } from '../model/history/facts'
import { LEVELS } from '../model/packs/lists'
import type { Level, Pack } from '../model/packs/packs'
import { listOf, type Text } from '../model/text/message'
import { localizeTerm } from '../model/text/terms'
import { unwrap } from '../model/util/opaque'
import { tickedIds } from './option'

// Which packs, and which level, some settings have chosen.

export const PACK_OPTION = 'pack'
export const LEVEL_OPTION = 'level'
export const EVERY_PACK = 'all'
export const EVERY_PACK_NAME = msg`All built-in packs`
export const GUEST_WORDS = 'guests'
export const GUEST_WORDS_NAME = msg`Guests’ words`

export function packIds({ options }: Settings): string[] {
  return tickedIds(unwrap(options)[PACK_OPTION] ?? EVERY_PACK)
}

/** Undefined for any level. */
export function levelOf({ options }: Settings): Level | undefined {
  return LEVELS.find((level) => level === unwrap(options)[LEVEL_OPTION])
}

export function usesGuestWords(settings: Settings): boolean {
  return packIds(settings).includes(GUEST_WORDS)
}

export function usesOnlyGuestWords(settings: Settings): boolean {
  return packIds(settings).every((id) => id === GUEST_WORDS)
}

export function isBuiltIn(pack: Pack): boolean {
  return !pack.own && !pack.ofPictures
}

/** Those that are ticked by their own name, and are still there. */
export function namedPacks(packs: Pack[], settings: Settings): Pack[] {
  const ids = packIds(settings)
  return packs.filter(({ id }) => ids.includes(id))
}

/** The built-in ones stand in for packs that are gone, and for guests' words that have run out. */
export function chosenPacks(packs: Pack[], settings: Settings): Pack[] {
  const named = namedPacks(packs, settings)
  const hasBuiltIn = named.length === 0 || packIds(settings).includes(EVERY_PACK)
  return packs.filter((pack) => named.includes(pack) || (hasBuiltIn && isBuiltIn(pack)))
}

export function packIsGone(packs: Pack[], settings: Settings): boolean {
  const known = [EVERY_PACK, GUEST_WORDS, ...packs.map(({ id }) => id)]
  return packIds(settings).some((id) => !known.includes(id))
}

type PackFacts = Pick<SettingFacts, 'pack' | 'terms' | 'guestWords'>

export function packFacts(packs: Pack[], settings: Settings): PackFacts {
  const named = namedPacks(packs, settings)
  const hasBuiltIn =
    packIds(settings).includes(EVERY_PACK) || (named.length === 0 && !usesOnlyGuestWords(settings))
  const names = [...(hasBuiltIn ? [null] : []), ...named.map(({ name }) => name)]
  const terms = named.flatMap((pack) => pack.terms ?? [])
  return {
    pack: names.length === 1 ? (names[0] ?? null) : names,
    ...(terms.length > 0 && { terms }),
    ...(usesGuestWords(settings) && { guestWords: true }),
  }
}

export function describePacks({ pack, terms, guestWords }: PackFacts): Text {
  const names = [pack]
    .flat()
    .map((name) => (name === null ? EVERY_PACK_NAME : localizeTerm({ terms }, name)))
  return listOf([...names, ...(guestWords ? [GUEST_WORDS_NAME] : [])])
}

export function packName(packs: Pack[], settings: Settings): Text {
  return describePacks(packFacts(packs, settings))
}
