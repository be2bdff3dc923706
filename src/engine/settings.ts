import { msg } from '@lingui/core/macro'
import type { OptionValue } from '../model/game/option'
import type { SettingFacts } from '../model/history/facts'
import { sameMembers } from '../model/util/lists'
import { unwrap, wrap } from '../model/util/opaque'
import { FULL_TABLE } from './bench'
import { withOption } from './copy-settings'
import { joinIds, labelOfValue, schemaOf, tickedIds, whyNotValue, type Option } from './option'
import {
  countEntries,
  levelOption,
  levelOptions,
  PACK_LABEL,
  packOption,
  tooFewGuestWords,
} from './pack-options'
import { describePacks, LEVEL_OPTION, levelOf, PACK_OPTION, packFacts, packIds } from './packs'
import { tooFew } from './seating'
import { SMALL_DECK, smallDeckLine, smallDeckOf } from './small-deck'
import { playsAtSeveral, poolTooSmall, tableCount, TABLES_OPTION, tooFewDevices } from './split'
import { presentPeople } from './table'
import { forSeveralTables, mixingOptions, tablesOptions } from './table-options'
import type { Message, Recipe, Settings, Table, Text } from './types'
import { variantsForRoster } from './variants'

export function gameOptions({ catalogue }: Table, settings: Settings): Option[] {
  const { options, narrow } = catalogue.recipeFor(settings).setup
  const narrowed = narrow?.(options, settings) ?? options
  return playsAtSeveral(settings) ? narrowed.map(forSeveralTables) : narrowed
}

/** The game's own options, its choice of packs, and how a crowd is seated. */
export function optionsFor(table: Table, settings: Settings): Option[] {
  const { material } = table.catalogue.recipeFor(settings).dealing
  const packs = material
    ? [packOption(table, material, settings), ...levelOptions(table, material, settings)]
    : []
  const crowd = [...tablesOptions(table, settings), ...mixingOptions(table, settings)]
  return [...gameOptions(table, settings), ...packs, ...crowd]
}

/** What is left of the wanted mix, or else the default, or else the first choice that will do alone. */
function usableMix(option: Option, wanted: OptionValue = option.default): OptionValue {
  const open = option.choices.flatMap(({ id, unavailable }) => (unavailable ? [] : id))
  const left = joinIds(open.filter((id) => tickedIds(wanted).includes(id)))
  const preferred = [left, option.default, ...open]
  return preferred.find((value) => value && !whyNotValue(option, value)) ?? option.default
}

function usableValue(
  option: Option,
  wanted: OptionValue | undefined,
  { anyRemote, language }: { anyRemote: boolean; language: string },
): OptionValue {
  if (option.several) return usableMix(option, wanted)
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
  const chosen = table.catalogue.variants
    .map(({ id }) => id)
    .filter((id) => wanted.variants.includes(id))
  const first = resolveOptions(table, { ...wanted, variants: chosen }, tablesOptions)
  // Which variants suit the tables is known only once their number is.
  const variants = variantsForRoster(table, { ...first, variants: chosen })
  const settings = sameMembers(variants, chosen)
    ? first
    : resolveOptions(table, { ...wanted, variants }, tablesOptions)
  const { material } = table.catalogue.recipeFor(settings).dealing
  if (!material?.deck) return settings
  const size = Math.floor(countEntries(table, material, settings) / tableCount(table, settings))
  const isSmall = size >= material.needs && size < material.deck.size
  return isSmall ? withOption(settings, SMALL_DECK, `${size}`) : settings
}

/** The same for a game that has begun, whose variants, deck and tables have been announced and so stay. */
export function resolveInGame(table: Table, wanted: Settings): Settings {
  const tables = unwrap(wanted.options)[TABLES_OPTION] ?? FULL_TABLE
  const settings = resolveOptions(table, wanted, () => [
    { id: TABLES_OPTION, label: '', choices: [], default: tables },
  ])
  const size = smallDeckOf(unwrap(wanted.options))
  return size ? withOption(settings, SMALL_DECK, `${size}`) : settings
}

function resolveOptions(table: Table, wanted: Settings, seating: typeof tablesOptions): Settings {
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
  const { setup, dealing } = table.catalogue.recipeFor(settings)
  // In steps, because the mode narrows the packs, which narrow the level, the tables and the deal.
  choose(setup.options)
  if (dealing.material) {
    choose([packOption(table, dealing.material, settings)])
    choose(levelOptions(table, dealing.material, settings))
  }
  choose(seating(table, settings))
  choose([...gameOptions(table, settings), ...mixingOptions(table, settings)])
  return settings
}

/** The same settings, unless the organiser has joined or left the table since they were chosen. */
export function withOrganiser(table: Table, settings: Settings): Settings {
  const playing = table.night.organiser !== null
  const current = organiserCards(table).every((id) => settings.variants.includes(id) === playing)
  return current ? settings : resolveInGame(table, settings)
}

/** Whether a game would be dealt from other packs than those that were asked for. */
export function lacksItsPack(table: Table, wanted: Settings): boolean {
  const settings = resolveSettings(table, wanted)
  const bothHavePacks = [settings, wanted].every(({ options }) => PACK_OPTION in unwrap(options))
  return bothHavePacks && !sameMembers(packIds(settings), packIds(wanted))
}

/** Why the rules do not let a game start, whatever the devices. */
export function rulesProblem(table: Table, settings: Settings): Message | null {
  const { seating, setup, dealing } = table.catalogue.recipeFor(settings)
  return (
    tooFew(presentPeople(table).length, seating.min) ??
    setup.problem?.(table, settings) ??
    (dealing.material && tooFewGuestWords(table, dealing.material, settings)) ??
    (playsAtSeveral(settings) ? poolTooSmall(table, settings, tableCount(table, settings)) : null)
  )
}

export function startProblem(table: Table, settings: Settings): Message | null {
  return rulesProblem(table, settings) ?? tooFewDevices(table, tableCount(table, settings))
}

/** The value that holds in place of the chosen one, for so many players at the game's tables. */
export function overruledValue(
  table: Table,
  settings: Settings,
  option: Option,
  players: number,
): OptionValue | null {
  return option.overruledBy?.(Math.floor(players / tableCount(table, settings)), settings) ?? null
}

/** The settings as they hold for so many players. */
export function settingFacts(table: Table, settings: Settings, players: number): SettingFacts {
  const values = gameOptions(table, settings).map((option): [string, OptionValue] => [
    option.id,
    overruledValue(table, settings, option, players) ?? unwrap(settings.options)[option.id] ?? '',
  ])
  const [level, deck] = [levelOf(settings), smallDeckOf(unwrap(settings.options))]
  if (level) values.push([LEVEL_OPTION, level])
  if (deck) values.push([SMALL_DECK, `${deck}`])
  return { options: Object.fromEntries(values), ...packFacts(table.packs, settings) }
}

export function describeSettings(
  recipe: Recipe,
  facts: SettingFacts,
): { label: Text; text: Text }[] {
  const linesOf = (options: Option[]): { label: Text; text: Text }[] =>
    options.flatMap((option) => {
      const value = facts.options[option.id]
      return value === undefined ? [] : { label: option.label, text: labelOfValue(option, value) }
    })
  const deck = smallDeckLine(recipe, facts.options)
  return [
    ...linesOf(recipe.setup.options),
    ...(recipe.dealing.material ? [{ label: PACK_LABEL, text: describePacks(facts) }] : []),
    ...linesOf([levelOption]),
    ...(deck ? [{ label: msg`Deck`, text: deck }] : []),
  ]
}
