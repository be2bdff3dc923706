import { msg, plural } from '@lingui/core/macro'
import { contextOf } from '../engine/context'
import { fewestPlayers } from '../engine/variants'
import { sharedPacks } from '../engine/shared-packs'
import { presentPeople } from '../engine/table'
import type { GameContext, Message, Play, Table } from '../engine/types'
import { refuse } from '../model/connection/refusal'
import { tableSchema, type Night, type TableState } from '../model/night/state'
import { at } from '../model/util/lists'
import { hasPhone, personOfPhone } from './devices/phones'
import { nightLanguage, readersOf } from './languages'
import type { AppContext } from './world'

/** A table, for code that needs the rest of the night too. */
export interface NightTable extends Table {
  night: Night
}

export type NightPlay = Play<NightTable>

export function newTable(stepVersion: number, members: string[] = []): TableState {
  return tableSchema.parse({ stepVersion, members })
}

/** A step version that no table has had, so that no late press can count at a new one. */
export function unusedVersion({ tables }: Night): number {
  return Math.max(...tables.map(({ stepVersion }) => stepVersion)) + 1
}

/** Where a person sits. Anyone with no seat watches the first table. */
export function tableIndexOf({ tables }: Night, person: string): number {
  return Math.max(
    0,
    tables.findIndex(({ members }) => members.includes(person)),
  )
}

/** The table of a phone's owner. A phone with no seat follows the console. */
export function tableIndexOfPhone(night: Night, key: string): number {
  const person = personOfPhone(night, key)
  return person === null ? night.devices.console.table : tableIndexOf(night, person)
}

/** One of the night's tables: the console's, unless another is asked for. */
export function tableOf(
  night: Night,
  app: Pick<AppContext, 'catalogue' | 'packs' | 'consoleLanguage'>,
  index = night.devices.console.table,
): NightTable {
  return {
    night,
    state: night.tables[index] ?? at(night.tables, 0),
    catalogue: app.catalogue,
    packs: sharedPacks(app.packs, readersOf(night, app)),
    wholePacks: app.packs,
    language: nightLanguage(night, app),
    isRemote: (person) => hasPhone(night, person),
  }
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
