import { msg } from '@lingui/core/macro'
import { giveSeats } from '../../engine/bench'
import { contextOf, roundsInPlay } from '../../engine/context'
import { dealRound } from '../../engine/dealing'
import { entriesNeeded } from '../../engine/material'
import { poolOf } from '../../engine/pool'
import { inSeatOrder, mayPlay, tooFew } from '../../engine/seating'
import { allTables, isAnyRoundOn, presentPeople } from '../../engine/table'
import type { GameContext, Message, Settings } from '../../engine/types'
import { refuse } from '../../model/connection/refusal'
import type { Night } from '../../model/night/state'
import { range } from '../../model/util/lists'
import { newTable, unusedVersion, type NightTable } from '../table'
import type { CommandTable } from './handler'
import { updateClock } from './pausing'

// A round is played at one table, or at several at once. Between rounds the night is one table again.

/** Why a game cannot be played at so many tables. */
export function whyNotSplit(table: NightTable, settings: Settings, tables: number): Message | null {
  const {
    seating,
    dealing: { material },
  } = table.catalogue.recipeFor(settings)
  if (tables === 1) return null
  if (seating.fixedRoster || seating.leader) return msg`This game is played at one table.`
  if (material && poolOf(material, table.packs, settings).length < entriesNeeded(material, tables))
    return msg`That pack is too small to share between so many tables.`
  return tooFew(presentPeople(table).length, seating.min * tables)
}

/** Deals the next round at each of the game's tables. */
export function dealAtAllTables(context: GameContext<CommandTable>): void {
  const { table, game, recipe } = context
  const people = mayPlay(context)
  // After people have left, there are as many tables as can still be filled.
  const tables = Math.min(game.tables, Math.floor(people.length / recipe.seating.min))
  if (tables > 1) {
    const seated = inSeatOrder(table, giveSeats(people, tables * recipe.seating.max, { game }))
    const membersOf = (index: number): string[] =>
      seated.filter((_id, seat) => Math.floor((seat * tables) / seated.length) === index)
    const version = unusedVersion(table.night)
    table.night.tables = range(tables).map((index) => newTable(version, membersOf(index)))
  }
  for (const each of allTables(table)) dealRound(contextOf(each, game))
}

/** To be called after every change. Whoever has taken a seat belongs to its table, until the last round is over. */
export function regroupTables(night: Night): void {
  if (night.tables.length === 1) return
  for (const { members, round } of night.tables) {
    members.push(...(round?.seats.filter((person) => !members.includes(person)) ?? []))
  }
  if (isAnyRoundOn(night)) return
  night.tables = [newTable(unusedVersion(night))]
  night.devices.console.table = 0
}

export function openTable(table: CommandTable, index: number): void {
  const { tables, devices } = table.night
  if (!tables[index]) refuse(msg`That is not on offer now.`)
  for (const { laptop } of tables) laptop.unveiled = false
  devices.console.table = index
  devices.display.narrated = null
  roundsInPlay(table).forEach(updateClock)
}
