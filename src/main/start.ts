import { builtInCatalogue } from './catalogue'
import { Archive } from './archive'
import { keepDictionariesReady } from './dictionaries/keep-ready'
import { keepErrorLogIn } from './error-log'
import { RoomServer } from './http/phones/room-server'
import { loadBuiltInPacks } from './packs/built-in'
import { packsFolder } from './paths'
import { realEnvironment } from './runtime/environment'
import { startHeartbeat } from './runtime/heartbeat'
import { Runtime } from './runtime/runtime'
import { openStorage } from './runtime/storage'

export interface Parlour {
  runtime: Runtime
  archive: Archive
  close(): void
}

/** The running product, less its carrier: both the desktop app and browser mode start here. */
export function startParlour(dataFolder: string): Parlour {
  keepErrorLogIn(dataFolder)
  const storage = openStorage(dataFolder, builtInCatalogue)
  const runtime = new Runtime(storage, loadBuiltInPacks(packsFolder), realEnvironment)
  const archive = new Archive(runtime)
  const stopHeartbeat = startHeartbeat(runtime)
  const room = new RoomServer(runtime)
  keepDictionariesReady(runtime)
  return {
    runtime,
    archive,
    close() {
      stopHeartbeat()
      room.close()
      runtime.tick()
      archive.close()
      storage.close()
    },
  }
}
