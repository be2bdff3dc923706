import { resolveSettings } from '../../engine/settings'
import { FEWEST_TO_SPLIT, playsAtSeveral, TABLES_OPTION } from '../../engine/split'
import { presentPeople } from '../../engine/table'
import type { Table } from '../../engine/types'
import { withAvatars } from '../../model/people/avatar'
import { noRoundsYet } from '../../model/people/person'
import { range } from '../../model/util/lists'
import { unwrap } from '../../model/util/opaque'
import { newTable, type NightTable } from '../table'

/** Until the host says how many are coming, or types their names. */
export const USUAL_PLAYERS = 6
export const FEWEST_PLAYERS = 3

/** A table of nameless people, at which a game can be weighed before anyone has come. */
export function supposedTable(
  {
    catalogue,
    packs,
    wholePacks,
    language,
  }: Omit<Table, 'night' | 'state' | 'isRemote' | 'hasDeviceAt'>,
  players: number,
  { onPhones = false } = {},
): Table {
  const people = withAvatars(
    range(players).map((index) => ({ id: `${index}`, name: '', ...noRoundsYet() })),
  )
  const state = newTable(0)
  const night = {
    people,
    organiser: null,
    lastOpener: null,
    notice: null,
    game: null,
    tables: [state],
    pins: [],
  }
  return {
    night,
    state,
    catalogue,
    packs,
    wholePacks,
    language,
    isRemote: () => onPhones,
    hasDeviceAt: () => false,
  }
}

/** Whether the roster says how many are playing, and not the host's guess. */
export function isCounted(table: NightTable): boolean {
  const { begun, programme, stage } = table.night
  // While names are being typed, more may be on their way.
  const enough = (stage === 'roster' && programme.players) || FEWEST_PLAYERS
  return begun || presentPeople(table).length >= enough
}

/** Tonight's table, or one of as many as are expected. */
export function expectedTable(table: NightTable): Table {
  if (isCounted(table)) return table
  const { programme, room } = table.night
  return supposedTable(table, programme.players ?? USUAL_PLAYERS, { onPhones: room.on })
}

/**
 * Whether to plan for several tables, or null for too few people. Before the first game, devices may yet be
 * connected, so only the host's own choice of one table rules them out.
 */
export function plansForTables(table: NightTable): boolean | null {
  const company = expectedTable(table)
  const { setup, begun } = table.night
  if (presentPeople(company).length < FEWEST_TO_SPLIT) return null
  if (TABLES_OPTION in unwrap(setup.options)) return playsAtSeveral(setup)
  return !begun || playsAtSeveral(resolveSettings(company, setup))
}
