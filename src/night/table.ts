import { msg, plural } from '@lingui/core/macro'
import { contextOf } from '../engine/context'
import { fewestPlayers } from '../engine/variants'
import { sharedPacks } from '../engine/shared-packs'
import { isSplit, presentPeople, tableNumberOf } from '../engine/table'
import type { GameContext, Message, Play, Table } from '../engine/types'
import { refuse } from '../model/connection/refusal'
import { nightSchema, tableSchema, type Night, type TableState } from '../model/night/state'
import { at } from '../model/util/lists'
import { admittedPhone, hasPhone, sharedDeviceAt } from './devices/phones'
import { nightLanguage, readersOf } from './languages'
import type { AppContext } from './world'

/** A table, for code that needs the rest of the night too. */
export interface NightTable extends Table {
  night: Night
}

export type NightPlay = Play<NightTable>

const BESIDES_TABLES = nightSchema.keyof().exclude(['tables']).options
const EMPTY_TABLE = tableSchema.parse({ stepVersion: 0 })

export function newTable(stepVersion: number, number: number | null = null): TableState {
  return { ...EMPTY_TABLE, laptop: { ...EMPTY_TABLE.laptop }, stepVersion, number }
}

/** A step version that no table has had, so that no late press can count at a new one. */
export function unusedVersion({ tables }: Night): number {
  return Math.max(...tables.map(({ stepVersion }) => stepVersion)) + 1
}

/** The table of a phone's owner, or the one that a shared device serves. Null for one that has none. */
export function tableIndexOfPhone(night: Night, key: string): number | null {
  const phone = admittedPhone(night, key)
  return phone?.person ? tableNumberOf(night, phone.person) : (phone?.table ?? null)
}

/** While there are several tables, any other index gives an empty one, which stands for the whole room. */
export function tableStateOf(night: Night, index: number | null): TableState {
  if (!isSplit(night)) return at(night.tables, 0)
  return night.tables[index ?? -1] ?? newTable(0)
}

/** One of the night's tables: the console's, unless another is asked for. */
export function tableOf(
  night: Night,
  app: Pick<AppContext, 'catalogue' | 'packs' | 'consoleLanguage'>,
  index = night.devices.console.table,
): NightTable {
  return {
    night,
    state: tableStateOf(night, index),
    catalogue: app.catalogue,
    packs: sharedPacks(app.packs, readersOf(night, app)),
    wholePacks: app.packs,
    language: nightLanguage(night, app),
    isRemote: (person) => hasPhone(night, person),
    hasDeviceAt: (number) => sharedDeviceAt(night, { number }) !== undefined,
  }
}

export function atTable<At extends NightTable>(table: At, index: number | null): At {
  return { ...table, state: tableStateOf(table.night, index) }
}

/** Whether this is the whole room, while a round is being played at several tables. */
export function isOverview({ night, state }: NightTable): boolean {
  return state.number === null && isSplit(night)
}

export function isRoomPaused({ tables }: Night): boolean {
  return tables.some(({ round, pausedByHost }) => round && pausedByHost)
}

/** Whether the host has paused every table, or a restart has and none has gone on. */
export function isRoomHeld(night: Night): boolean {
  const pauses = night.tables.flatMap(({ round }) => (round ? [round.pause] : []))
  return isRoomPaused(night) || (pauses.includes('restart') && !pauses.includes(null))
}

/** Whether two nights differ only in what has happened at their tables. The state is immutable, so this is quick. */
export function sameBesidesTables(one: Night, other: Night): boolean {
  return BESIDES_TABLES.every((key) => one[key] === other[key])
}

/** The game that the screens are showing. A finished one may be kept behind the set-up. */
export function gameInView<At extends NightTable>(table: At): GameContext<At> | null {
  const { stage, game } = table.night
  return stage === 'game' && game ? contextOf(table, game) : null
}

export function needGame<At extends NightTable>(table: At): GameContext<At> {
  return gameInView(table) ?? refuse(msg`No game is being played.`)
}

/** Why no game at all can be played yet. */
export function tooFewForAnyGame(table: Table): Message | null {
  const min = Math.min(...table.catalogue.games.map(({ id }) => fewestPlayers(table, id)))
  const players = presentPeople(table).length
  if (players >= min) return null
  return msg`A game needs at least ${min} players, and ${plural(players, { one: '# person is', other: '# people are' })} ready to play.`
}
