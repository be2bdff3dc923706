import { msg } from '@lingui/core/macro'
import { rotatesBench, splitsEvenly, tablesFor } from '../engine/bench'
import { countedRounds, roundsPlayed } from '../engine/context'
import { playerCount } from '../engine/seating'
import { gameOptions, overruledValue } from '../engine/settings'
import { presentPeople, roundsAtTables } from '../engine/table'
import type { GameContext, Message, Settings, Table } from '../engine/types'
import { roundsOption } from '../kit/common-options'
import { hasOption } from '../kit/options'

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

/** How many rounds the game would have if the next to be dealt were its last. */
export function roundsWithNextAsLast({ table, game }: GameContext): number {
  const dealt = [...countedRounds(game), ...roundsAtTables(table.night.tables)]
  return roundsPlayed({ ...game, rounds: dealt }) + 1
}

export function whyNotLast(context: GameContext): Message | null {
  const { table, game, recipe } = context
  const option = gameOptions(table, game.settings).find(({ id }) => id === roundsOption.id)
  if (!option || overruledValue(table, game.settings, option, playerCount(table, game))) {
    return msg`This game’s rules fix how many rounds it has. It can only be stopped.`
  }
  const isShorter = roundsWithNextAsLast(context) < recipe.schedule.totalRounds(context)
  const isOn = game.status === 'playing' && table.state.round?.kind !== 'playoff'
  return isOn && isShorter ? null : msg`It will be over by then anyway.`
}
