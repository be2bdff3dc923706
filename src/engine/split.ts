import { msg, plural } from '@lingui/core/macro'
import { MAX_TABLES } from '../model/game/tables'
import { count, range, sum } from '../model/util/lists'
import { unwrap } from '../model/util/opaque'
import { packName } from './packs'
import { poolOf, sharesIn } from './pool'
import { presentPeople } from './table'
import type { Message, Settings, Table } from './types'

// How many tables a crowd plays at, and why it cannot play at more.

/** Its value is a way to take turns at one table, a number of tables, or `SEVERAL_TABLES`. */
export const TABLES_OPTION = 'tables'
/** As many as suit the people and their devices. */
export const SEVERAL_TABLES = 'several'

export const FEWEST_TO_SPLIT = 12
const MOST_AT_A_TABLE = 8

export function playsAtSeveral({ options }: Settings): boolean {
  const chosen = unwrap(options)[TABLES_OPTION]
  return chosen === SEVERAL_TABLES || Number(chosen) > 1
}

/** They differ by one at most, and the larger come first. */
export function tableSizes(people: number, tables: number): number[] {
  return range(tables).map((index) => Math.ceil((people - index) / tables))
}

/** Where people with no phone can sit: at each table with a shared device, and then at one with the laptop. */
export function tablesWithDevice({ hasDeviceAt }: Table, tables: number): number[] {
  const shared = range(tables).filter(hasDeviceAt)
  const others = range(tables).filter((number) => !hasDeviceAt(number))
  return [...shared, ...others.slice(0, 1)]
}

/** How many more tables need a device before everyone has a way to see their slip. */
export function devicesMissing(table: Table, tables: number): number {
  const people = presentPeople(table)
  const served = tablesWithDevice(table, tables)
  const bare = tableSizes(people.length, tables).filter((_, number) => !served.includes(number))
  const phones = count(people, ({ id }) => table.isRemote(id))
  return count(range(bare.length), (from) => sum(bare.slice(from)) > phones)
}

export function poolTooSmall(table: Table, settings: Settings, tables: number): Message | null {
  const { material } = table.catalogue.recipeFor(settings).dealing
  const pool = material ? poolOf(material, table.packs, settings) : []
  if (!material || sharesIn(material, pool) >= tables) return null
  const [pack, entries] = [packName(table.packs, settings), material.counted(pool.length)]
  return msg`${pack} has ${entries}, too few to give ${tables} tables a share each. Tick another pack too, or play at fewer tables.`
}

export function tooFewDevices(table: Table, tables: number): Message | null {
  const missing = devicesMissing(table, tables)
  if (missing === 0) return null
  return msg`${tables} tables need ${plural(missing, { one: '# more shared device', other: '# more shared devices' })}, or a phone for each player. Connect them under Phones.`
}

/** The counts that seat everyone: the fewest that keep each table at 8, then fewer, and then more. */
export function possibleCounts(table: Table, settings: Settings): number[] {
  const { min, max, whyEqualTables } = table.catalogue.recipeFor(settings).seating
  const people = presentPeople(table).length
  const usual = Math.ceil(people / MOST_AT_A_TABLE)
  const counts = range(MAX_TABLES + 1)
  return [...counts.slice(2, usual + 1).reverse(), ...counts.slice(Math.max(2, usual + 1))]
    .filter((tables) => people >= min * tables && people <= max * tables)
    .filter((tables) => !whyEqualTables || people % tables === 0)
}

/** The first count that the pool and the devices allow, or failing that the pool alone, or else the first. */
export function bestCount(table: Table, settings: Settings): number {
  const counts = possibleCounts(table, settings)
  const dealable = counts.filter((tables) => !poolTooSmall(table, settings, tables))
  return (
    dealable.find((tables) => devicesMissing(table, tables) === 0) ?? dealable[0] ?? counts[0] ?? 1
  )
}

export function tableCount(table: Table, settings: Settings): number {
  const chosen = unwrap(settings.options)[TABLES_OPTION]
  return chosen === SEVERAL_TABLES ? bestCount(table, settings) : Number(chosen) || 1
}

/** Why a game cannot be split among the people here, whatever their devices. */
export function whyNotSplit(table: Table, settings: Settings): Message | null {
  const { whyOneTable, whyEqualTables } = table.catalogue.recipeFor(settings).seating
  if (whyOneTable || possibleCounts(table, settings).length > 0) return whyOneTable ?? null
  return whyEqualTables ?? msg`No number of tables seats everyone in this game.`
}
