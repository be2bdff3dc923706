import { msg } from '@lingui/core/macro'
import { unwrap } from '../model/util/opaque'
import { EVEN_TABLES, FULL_TABLE } from './bench'
import type { Option, OptionChoice } from './option'
import {
  bestCount,
  devicesMissing,
  FEWEST_TO_SPLIT,
  playsAtSeveral,
  poolTooSmall,
  possibleCounts,
  SEVERAL_TABLES,
  TABLES_OPTION,
  whyNotSplit,
} from './split'
import { presentPeople } from './table'
import type { Message, Seating, Settings, Table } from './types'

// The set-up's choices for a crowd.

const MIXING_OPTION = 'mixing'

export const ONE_TABLE_AND_A_BENCH = msg`One table and a bench`

/** “4 tables of 7”. */
export function describeTables(people: number, tables: number): Message {
  const [fewest, most] = [Math.floor(people / tables), Math.ceil(people / tables)]
  return fewest === most
    ? msg`${tables} tables of ${most}`
    : msg`${tables} tables of ${fewest} or ${most}`
}

const inEvenTurns: OptionChoice = {
  id: EVEN_TABLES,
  label: msg`One table, in even turns`,
  detail: msg`The tables may be smaller, so that everyone gets the same number of rounds.`,
}

export function staysAtOneTable(table: Table, { staysTogether = false, max }: Seating): boolean {
  return staysTogether && presentPeople(table).length <= max
}

/** None for people who are few enough for one table. Several are the default where they can be played. */
export function tablesOptions(table: Table, settings: Settings): Option[] {
  const { seating } = table.catalogue.recipeFor(settings)
  const { max, fixedRoster, whyOneTable } = seating
  const people = presentPeople(table).length
  const isCrowd = people >= FEWEST_TO_SPLIT
  if (people <= max && (whyOneTable || !isCrowd)) return []
  const unavailable = whyNotSplit(table, settings) ?? undefined
  const counts = unavailable ? [] : possibleCounts(table, settings).sort()
  const best = bestCount(table, settings)
  const several: OptionChoice[] = [
    { id: SEVERAL_TABLES, label: msg`Several at once`, unavailable },
    ...counts.map((tables) => ({ id: `${tables}`, label: describeTables(people, tables) })),
  ]
  const isReady = !poolTooSmall(table, settings, best) && devicesMissing(table, best) === 0
  const splits = isCrowd && !staysAtOneTable(table, seating)
  const option = {
    id: TABLES_OPTION,
    label: msg`Tables`,
    choices: [
      ...(isCrowd ? several : []),
      { id: FULL_TABLE, label: people > max ? ONE_TABLE_AND_A_BENCH : msg`One table` },
      ...(people > max && !fixedRoster ? [inEvenTurns] : []),
    ],
    default: splits && !unavailable && isReady ? SEVERAL_TABLES : FULL_TABLE,
  }
  return [option]
}

/** A score that a table shares means most if its people stay together. */
export function mixingOptions({ catalogue }: Table, settings: Settings): Option[] {
  if (!playsAtSeveral(settings)) return []
  const { seating, finish } = catalogue.recipeFor(settings)
  const option = {
    id: MIXING_OPTION,
    label: msg`Between rounds`,
    choices: [
      { id: 'mix', label: msg`Mix the tables`, unavailable: seating.fixedRoster?.reason },
      { id: 'keep', label: msg`Keep the tables` },
    ],
    default: finish.sharedVerdict ? 'keep' : 'mix',
    hosting: true,
  }
  return [option]
}

export function mixesTables({ options }: Settings): boolean {
  return unwrap(options)[MIXING_OPTION] === 'mix'
}

/** The same option, without the choices that only one table can be played by. */
export function forSeveralTables(option: Option): Option {
  const byHand = msg`With several tables, Parlour handles the secrets.`
  const choices = option.choices.map((choice) => ({
    ...choice,
    unavailable: choice.unavailable ?? (choice.handsOn ? byHand : choice.whyOneTable),
  }))
  return { ...option, choices, default: option.defaultIfSplit ?? option.default }
}
