import { rotatesBench, splitsEvenly, tablesFor } from '../engine/bench'
import { presentPeople } from '../engine/table'
import type { Table } from '../engine/types'
import { roundsOption } from '../kit/common-options'
import { hasOption } from '../kit/options'
import type { Settings } from '../model/game/state'

export interface EqualShare {
  rounds: number
  /** How many of them each person plays. */
  each: number
  /** Whether the settings give it already. */
  isSet: boolean
}

/** The round count, nearest to the one chosen, at which a crowd all play equally often. */
export function equalShare(table: Table, settings: Settings): EqualShare | null {
  const { seating, setup } = table.catalogue.recipeFor(settings)
  if (!rotatesBench(table, settings) || !hasOption(setup.options, roundsOption)) return null
  const people = presentPeople(table).length
  const tables = tablesFor(people, seating.max)
  const chosen = Number(roundsOption.valueIn(settings))
  const most = Math.floor(roundsOption.choices.length / tables)
  const each = Math.min(most, Math.max(1, Math.round(chosen / tables)))
  const isEven = people % seating.max === 0 || splitsEvenly(settings)
  return { rounds: each * tables, each, isSet: isEven && chosen === each * tables }
}
