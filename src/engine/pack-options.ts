import { msg } from '@lingui/core/macro'
import type { Pack } from '../model/packs/packs'
import { localizeTerm } from '../model/text/terms'
import { at } from '../model/util/lists'
import { withOption } from './copy-settings'
import { countGuestWords } from './guest-words'
import { joinIds, type Option, type OptionChoice } from './option'
import {
  EVERY_PACK,
  EVERY_PACK_NAME,
  GUEST_WORDS,
  GUEST_WORDS_NAME,
  isBuiltIn,
  LEVEL_OPTION,
  PACK_OPTION,
  packName,
  usesGuestWords,
  usesOnlyGuestWords,
} from './packs'
import type { Material } from './parts'
import { poolOf } from './pool'
import type { Message, Settings, Table } from './types'

// The set-up's choice of packs and of a level.

export const PACK_LABEL = msg`Pack`

export const levelOption: Option = {
  id: LEVEL_OPTION,
  label: msg`Level`,
  choices: [
    { id: 'any', label: msg({ message: 'Any', context: 'level of words' }) },
    { id: 'easy', label: msg({ message: 'Easy', context: 'level of words' }) },
    { id: 'usual', label: msg({ message: 'Usual', context: 'level of words' }) },
    { id: 'hard', label: msg({ message: 'Hard', context: 'level of words' }) },
  ],
  default: 'any',
}

/** How many entries the settings give to play with, the guests' words among them. */
export function countEntries(table: Table, material: Material, settings: Settings): number {
  const inPacks = usesOnlyGuestWords(settings) ? [] : poolOf(material, table.packs, settings)
  return inPacks.length + (usesGuestWords(settings) ? countGuestWords(table) : 0)
}

/** Why the packs hold too little. Guests' words may yet be typed, so they are counted only at the start. */
function shortage(table: Table, material: Material, settings: Settings): Message | null {
  const [pack, { needs }] = [packName(table.packs, settings), material]
  const size = poolOf(material, table.packs, settings).length
  if (size >= needs) return null
  const entries = material.counted(size)
  return poolOf(material, table.wholePacks, settings).length >= needs
    ? msg`${pack} has ${entries} that everyone here can read, and this game needs ${needs}.`
    : msg`${pack} has ${entries} that this game can use, and it needs ${needs}.`
}

function guestWordsChoice(material: Material, settings: Settings): OptionChoice[] {
  if (!material.takesGuestWord) return []
  const isUsable = !material.categorySize && (material.filter?.fits({ text: '' }, settings) ?? true)
  const unavailable = msg`Guests’ words have no decoy, category or hint, and this game is set to use one.`
  return [{ id: GUEST_WORDS, label: GUEST_WORDS_NAME, ...(!isUsable && { unavailable }) }]
}

function packChoice(pack: Pack): OptionChoice {
  const label = localizeTerm(pack, pack.name)
  return { id: pack.id, label, ...(isBuiltIn(pack) && { partOf: EVERY_PACK }) }
}

export function packOption(table: Table, material: Material, settings: Settings): Option {
  const withPacks = (ids: string[]): Settings => withOption(settings, PACK_OPTION, joinIds(ids))
  // A pack that the table's languages have emptied is still offered, so that the host learns why.
  const offered = table.packs.filter((_, index) =>
    material.sections.some((section) => at(table.wholePacks, index)[section].length > 0),
  )
  return {
    id: PACK_OPTION,
    label: PACK_LABEL,
    choices: [
      { id: EVERY_PACK, label: EVERY_PACK_NAME },
      ...guestWordsChoice(material, settings),
      ...offered.filter(({ own }) => own).map(packChoice),
      ...offered.filter(({ own }) => !own).map(packChoice),
    ],
    several: {
      detail: (ids) => material.counted(countEntries(table, material, withPacks(ids))),
      whyNot(ids) {
        // It is the level that gives way where the two do not go together.
        const chosen = withOption(withPacks(ids), LEVEL_OPTION, levelOption.default)
        return shortage(table, material, chosen)
      },
    },
    default: EVERY_PACK,
  }
}

/** Only words and questions have levels. */
export function levelOptions(table: Table, material: Material, settings: Settings): Option[] {
  if (!material.sections.some((section) => ['words', 'questions'].includes(section))) return []
  const [pack, { needs }] = [packName(table.packs, settings), material]
  const choices = levelOption.choices.map((choice) => {
    const size = poolOf(material, table.packs, withOption(settings, LEVEL_OPTION, choice.id)).length
    if (size >= needs || choice.id === levelOption.default) return choice
    const [entries, level] = [material.counted(size), choice.label]
    const unavailable = msg`${pack} has ${entries} at the level “${level}”, and this game needs ${needs}.`
    return { ...choice, unavailable }
  })
  return [{ ...levelOption, choices }]
}

export function tooFewGuestWords(
  table: Table,
  material: Material,
  settings: Settings,
): Message | null {
  if (!usesOnlyGuestWords(settings) || countGuestWords(table) >= material.needs) return null
  return msg`There are no guests’ words to play. Have everyone type two or three on their phones, or tick a pack too.`
}
