import { Archive } from './archive'
import { loadBuiltInPacks } from './packs/built-in'
import { packsFolder, pagesFolder } from './paths'
import { RoomServer } from './phones/room-server'
import { openStorage } from './store/storage'
import { realEnvironment } from './table/environment'
import { startHeartbeat } from './table/heartbeat'
import { Table } from './table/table'

export interface OpenTable {
  table: Table
  archive: Archive
  close(): void
}

/** The running product, less its carrier: both the desktop app and browser mode start here. */
export function openTable(dataFolder: string): OpenTable {
  const storage = openStorage(dataFolder)
  const table = new Table(storage, loadBuiltInPacks(packsFolder), realEnvironment)
  const archive = new Archive(table)
  const stopHeartbeat = startHeartbeat(table)
  const room = new RoomServer(table, pagesFolder)
  return {
    table,
    archive,
    close() {
      stopHeartbeat()
      room.close()
      table.tick()
      storage.close()
    },
  }
}
