import { presentPeople, type Table } from '../../engine/table'
import { withAvatars } from '../../model/avatar'
import { range } from '../../model/lists'
import type { NightTable } from '../table'

/** Until the host says how many are coming, or types their names. */
export const USUAL_PLAYERS = 6
export const FEWEST_PLAYERS = 3

/** A table of nameless people, at which a game can be weighed before anyone has come. */
export function supposedTable(
  { catalogue, packs, wholePacks, language }: Omit<Table, 'state' | 'isRemote'>,
  players: number,
  { onPhones = false } = {},
): Table {
  const guest = { name: '', present: true, played: 0, waited: 0, excused: 0, satAt: [] }
  const people = withAvatars(
    range(players).map((index) => ({ ...guest, id: `${index}`, avatar: undefined })),
  )
  const state = { opening: 0, people, organiser: null, lastOpener: null, notice: null, game: null }
  return { state, catalogue, packs, wholePacks, language, isRemote: () => onPhones }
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
