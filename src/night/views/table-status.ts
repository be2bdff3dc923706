import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../engine/context'
import { allTables, isSplit } from '../../engine/table'
import { tableName } from '../../model/game/tables'
import type { PauseRequest, TableStatus } from '../../model/screens/table-views'
import type { Text } from '../../model/text/message'
import { count } from '../../model/util/lists'
import { sharedDeviceAt } from '../devices/phones'
import { pendingActionOf } from '../pending-action'
import { reasonToRedeal } from '../sightings'
import type { NightPlay, NightTable } from '../table'
import type { AppContext } from '../world'
import { memoizeByTable } from './by-table'
import { tileOf } from './display/tables'
import { callOnRoom, isOverdue, waitingFor } from './waiting'

// What the host is told of each of several tables. The remote shows it too, so it is all public.

const pauses = {
  pause: msg`Paused, until somebody goes on.`,
  veto: msg`There has been a veto.`,
  restart: msg`Parlour was interrupted, so it paused where it was.`,
  room: null,
}

/** Why a table cannot go on, or has not for some time. */
function whyStuck(play: NightPlay, app: AppContext): Text | null {
  const { table, round } = play
  const device = sharedDeviceAt(table.night, table.state)
  if (device && !app.network.connected.includes(device.key))
    return msg`Its shared device is not connected.`
  if (round.pause && round.rereading.length === 0)
    return reasonToRedeal(play) ?? pauses[round.pause]
  const pending = pendingActionOf(table)
  const needsHost = pending?.kind === 'held' && pending.by === 'absent-laptop'
  const drags = pending !== null && isOverdue(table, app)
  return needsHost || drags || callOnRoom(table, app) ? waitingFor(table, app) : null
}

const ownStatus = memoizeByTable((table, app): TableStatus<Text> => {
  const { badge, step, detail } = tileOf(table, app)
  const play = roundInPlay(table)
  const why = play && whyStuck(play, app)
  return { badge, step, detail, why, state: play ? (why ? 'stuck' : 'playing') : 'done' }
})

/** A table is slow once half of them are waiting, and it has yet to reach its reveal. */
export function tableStatuses(room: NightTable, app: AppContext): TableStatus<Text>[] {
  const tables = isSplit(room.night) ? allTables(room) : []
  const [done, total] = [count(tables, ({ state }) => !state.round), tables.length]
  return tables.map((table) => {
    const status = ownStatus(table, app)
    const isSlow = status.state === 'playing' && done * 2 >= total && !table.state.round?.result
    return isSlow
      ? { ...status, state: 'slow', why: msg`${done} of ${total} tables are waiting for it.` }
      : status
  })
}

export function pauseRequests({ night }: NightTable): PauseRequest<Text>[] {
  return night.tables
    .filter(({ pauseAsked }) => pauseAsked)
    .map(({ number }) => ({
      table: number,
      text:
        number === null
          ? msg`Somebody asks for a pause.`
          : msg`${{ table: tableName(number) }}: somebody asks for a pause.`,
    }))
}
