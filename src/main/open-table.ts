import { loadBuiltInPacks } from './packs/built-in'
import { packsFolder } from './paths'
import { openStorage } from './store/storage'
import { realEnvironment } from './table/environment'
import { startHeartbeat } from './table/heartbeat'
import { Table } from './table/table'

export interface OpenTable {
  table: Table
  close(): void
}

/** The running product, less its carrier: both the desktop app and browser mode start here. */
export function openTable(dataFolder: string): OpenTable {
  const storage = openStorage(dataFolder)
  const table = new Table(storage, loadBuiltInPacks(packsFolder), realEnvironment)
  const stopHeartbeat = startHeartbeat(table)
  return {
    table,
    close() {
      stopHeartbeat()
      table.tick()
      storage.close()
    },
  }
}
