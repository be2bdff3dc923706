import { msg } from '@lingui/core/macro'
import { contextOf, needRound, roundInPlay, roundsInPlay } from '../../engine/context'
import { voidRound } from '../../engine/corrections'
import { dealRound, planNextRound } from '../../engine/dealing'
import { abandonRound, canDeal, closeRound, keepRounds, updateStatus } from '../../engine/game-flow'
import { hurry } from '../../engine/moves'
import { splitPool } from '../../engine/shares'
import { allTables, isAnyRoundOn, isSplit } from '../../engine/table'
import type { GameContext } from '../../engine/types'
import { refuse } from '../../model/connection/refusal'
import { at } from '../../model/util/lists'
import { needsLaptop } from '../devices/laptop'
import { nextInterlude } from '../interlude'
import { atTable, newTable, unusedVersion } from '../table'
import { NOT_ON_OFFER, type CommandTable, type Handlers } from './handler'
import { updateClock } from './pausing'

// A round is played at one table, or at several at once. Between rounds the night is one table again.

export function openAtConsole(table: CommandTable, index: number | null): void {
  const { tables, devices } = table.night
  for (const { laptop } of tables) laptop.unveiled = false
  devices.console.table = index
  devices.console.correcting = null
  roundsInPlay(table).forEach(updateClock)
}

/** Deals the next round at each of the game's tables. */
export function dealAtAllTables(context: GameContext<CommandTable>): void {
  const { table, game } = context
  const { night } = table
  if (!game.split) return dealRound(context)
  if (nextInterlude(context)) refuse(msg`The room has yet to be shown who sits where.`)
  const due = planNextRound(context)
  const version = unusedVersion(night)
  night.tables = game.split.tables.map((_table, number) => newTable(version, number))
  const shares = splitPool(context, night.tables.length)
  game.split.tables.forEach((each, number) => (each.share = at(shares, number)))
  // Under a fixed roster, a table that too many have left sits the round out.
  const full = allTables(table).filter((each) => canDeal(contextOf(each, game)))
  for (const each of full.length > 0 ? full : allTables(table))
    dealRound(contextOf(each, game), null, due)
  openAtConsole(table, full.find(needsLaptop)?.state.number ?? null)
}

/** To be called after every change. Once the last table is done, their rounds join the game. */
export function regroupTables(table: CommandTable): void {
  const { night } = table
  const { game, tables } = night
  if (!isSplit(night) || isAnyRoundOn(night) || !game?.split) return
  const rounds = tables.flatMap(({ finished }) => finished ?? [])
  if (rounds.length > 0) keepRounds(contextOf(table, game), rounds)
  game.split.tables.forEach((each, number) =>
    Object.assign(each, { share: [], played: tables[number]?.finished?.id ?? null }),
  )
  game.split.interlude = rounds.length > 0 && game.status === 'playing' ? 'reveal' : 'standings'
  night.tables = [newTable(unusedVersion(night))]
  night.devices.console.table = null
  night.devices.remote.table = null
  updateStatus(atTable(table, null), game)
}

export const tableHandlers = {
  'open-table'(table, { table: index }, from) {
    const { night } = table
    if (index !== null && (!isSplit(night) || !night.tables[index])) refuse(NOT_ON_OFFER, 'stale')
    if (typeof from === 'object') night.devices.remote.table = index
    else openAtConsole(table, index)
  },

  'hurry-table': (table) => hurry(needRound(table)),

  'void-table'(table, { round }) {
    const play = roundInPlay(table)
    if (play?.round.id !== round || play.round.table === undefined)
      refuse(msg`That round is over.`, 'stale')
    if (!play.round.result) return abandonRound(play)
    voidRound(play)
    closeRound(play)
  },
} satisfies Partial<Handlers>
