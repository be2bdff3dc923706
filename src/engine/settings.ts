import { msg } from '@lingui/core/macro'
import type { OptionValue } from '../model/game/option'
import type { SettingFacts } from '../model/history/facts'
import { memoizeWeakly } from '../model/util/memoize'
import { unwrap, wrap } from '../model/util/opaque'
import type { Pack } from '../model/packs/packs'
import { at } from '../model/util/lists'
import { localizeTerm } from '../model/text/terms'
import { rotatesBench, tablesOption } from './bench'
import {
  builtInPacks,
  EVERY_PACK,
  EVERY_PACK_NAME,
  namedPack,
  PACK_OPTION,
  poolOf,
} from './material'
import { labelOfValue, schemaOf, type Option, type OptionChoice } from './option'
import type { Material } from './parts'
import { variantsForRoster } from './variants'
import type { Message, Recipe, Settings, Table, Text } from './types'
import { tooFew } from './seating'
import { presentPeople } from './table'

const PACK_LABEL = msg`Pack`

function countPacks(material: Material, { packs, wholePacks }: Table, settings: Settings): Option {
  const choiceOf = (id: string, label: Text, from: Pack[]): OptionChoice => {
    const { needs } = material
    const size = poolOf(material, from, settings).length
    const detail = material.counted(size)
    if (size >= needs) return { id, label, detail }
    const whole = wholePacks.filter((pack) => from.some((each) => each.id === pack.id))
    const unavailable =
      poolOf(material, whole, settings).length >= needs
        ? msg`${{ pack: label }} has ${{ entries: detail }} that everyone here can read, and this game needs ${needs}.`
        : msg`${{ pack: label }} has ${{ entries: detail }} that this game can use, and it needs ${needs}.`
    return { id, label, detail, unavailable }
  }
  // A pack that the table's languages have emptied is still offered, with the reason.
  const offered = packs.filter((_, index) =>
    material.sections.some((part) => at(wholePacks, index)[part].length > 0),
  )
  const choices = offered.map((pack) => choiceOf(pack.id, localizeTerm(pack, pack.name), [pack]))
  return {
    id: PACK_OPTION,
    label: PACK_LABEL,
    choices: [choiceOf(EVERY_PACK, EVERY_PACK_NAME, builtInPacks(packs)), ...choices],
    default: EVERY_PACK,
  }
}

// A pack may hold 50,000 entries, and the set-up screen asks for its size at every change.
const packOptions = memoizeWeakly<Pack[], Map<string, Option>>(() => new Map())

function packOption(material: Material, table: Table, settings: Settings): Option {
  const known = packOptions(table.packs)
  const key = `${settings.game} ${material.needs} ${JSON.stringify(unwrap(settings.options)[material.filter?.option.id ?? ''])}`
  const option = known.get(key) ?? countPacks(material, table, settings)
  known.set(key, option)
  return option
}

export function gameOptions({ catalogue }: Table, settings: Settings): Option[] {
  const { options, narrow } = catalogue.recipeFor(settings).setup
  return narrow?.(options, settings) ?? options
}

/** The game's own options, its choice of packs, and how a crowd is seated. */
export function optionsFor(table: Table, settings: Settings): Option[] {
  const { material } = table.catalogue.recipeFor(settings).dealing
  const packs = material ? [packOption(material, table, settings)] : []
  const tables = rotatesBench(table, settings) ? [tablesOption] : []
  return [...gameOptions(table, settings), ...packs, ...tables]
}

function usableValue(
  option: Option,
  wanted: OptionValue | undefined,
  { anyRemote, language }: { anyRemote: boolean; language: string },
): OptionValue {
  if (option.choices.length === 0)
    return (
      schemaOf(option).safeParse(wanted).data || (option.defaultIn?.(language) ?? option.default)
    )
  const open = option.choices.filter((choice) => !choice.unavailable).map((choice) => choice.id)
  const preferred = [wanted, anyRemote ? option.defaultIfRemote : undefined, option.default]
  return (
    preferred.find((id) => typeof id === 'string' && open.includes(id)) ?? open[0] ?? option.default
  )
}

function organiserCards({ catalogue }: Table): string[] {
  return catalogue.variants.filter((card) => card.followsOrganiser).map(({ id }) => id)
}

/** Turns what the host would like into settings that this game and the people here allow. */
export function resolveSettings(table: Table, wanted: Settings): Settings {
  return resolveInGame(table, { ...wanted, variants: variantsForRoster(table, wanted) })
}

/** The same for a game that has begun, whose variants have been announced and so stay. */
export function resolveInGame(table: Table, wanted: Settings): Settings {
  const automatic = organiserCards(table)
  const variants = wanted.variants.filter((id) => !automatic.includes(id))
  if (table.night.organiser) variants.push(...automatic)
  const values: Record<string, OptionValue> = {}
  const settings = { game: wanted.game, variants, options: wrap(values) }
  const anyRemote = table.night.people.some(({ id }) => table.isRemote(id))
  const choose = (options: Option[]): void => {
    for (const option of options) {
      values[option.id] = usableValue(option, unwrap(wanted.options)[option.id], {
        anyRemote,
        language: table.language,
      })
    }
  }
  choose(table.catalogue.recipeFor(settings).setup.options)
  // Again, because one option can narrow another, such as which packs are large enough.
  choose(optionsFor(table, settings))
  return settings
}

/** The same settings, unless the organiser has joined or left the table since they were chosen. */
export function withOrganiser(table: Table, settings: Settings): Settings {
  const playing = table.night.organiser !== null
  const current = organiserCards(table).every((id) => settings.variants.includes(id) === playing)
  return current ? settings : resolveInGame(table, settings)
}

/** Whether a game would be dealt from other packs than the one that was asked for. */
export function lacksItsPack(table: Table, wanted: Settings): boolean {
  const pack = unwrap(resolveSettings(table, wanted).options)[PACK_OPTION]
  return pack !== undefined && pack !== (unwrap(wanted.options)[PACK_OPTION] ?? pack)
}

export function startProblem(table: Table, settings: Settings): Message | null {
  const { seating, setup } = table.catalogue.recipeFor(settings)
  return (
    tooFew(presentPeople(table).length, seating.min) ?? setup.problem?.(table, settings) ?? null
  )
}

/** The settings as they hold for so many players. */
export function settingFacts(table: Table, settings: Settings, players: number): SettingFacts {
  const values = gameOptions(table, settings).map(({ id, overruledBy }): [string, OptionValue] => [
    id,
    overruledBy?.(players, settings) ?? unwrap(settings.options)[id] ?? '',
  ])
  const pack = namedPack(table.packs, settings)
  return {
    options: Object.fromEntries(values),
    pack: pack?.name ?? null,
    ...(pack?.terms && { terms: pack.terms }),
  }
}

export function describeSettings(
  { setup, dealing }: Recipe,
  { options, pack, terms }: SettingFacts,
): { label: Text; text: Text }[] {
  const lines = setup.options.flatMap((option) => {
    const value = options[option.id]
    return value === undefined ? [] : { label: option.label, text: labelOfValue(option, value) }
  })
  const text = pack === null ? EVERY_PACK_NAME : localizeTerm({ terms }, pack)
  return dealing.material ? [...lines, { label: PACK_LABEL, text }] : lines
}
