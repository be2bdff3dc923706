import { msg } from '@lingui/core/macro'
import { backUp } from '../backups/back-up'
import type { BackupContext } from '../backups/context'
import type { HistoryContext, OpenNight } from '../history/context'
import type { PackContext } from '../packs/context'
import type { Runtime } from '../runtime/runtime'

export type ArchiveContext = HistoryContext & PackContext & BackupContext

function openNightOf(runtime: Runtime): OpenNight {
  return {
    get night() {
      return runtime.state.night
    },
    get preferences() {
      return runtime.state.preferences
    },
    apply: (command) => runtime.apply(command),
    replace: (night) => runtime.commit({ ...runtime.state, night }),
  }
}

/** What the history, the packs and the backups are given in place of the runtime. */
export function archiveContext(runtime: Runtime): ArchiveContext {
  const { storage } = runtime
  const context: ArchiveContext = {
    get history() {
      return storage.history
    },
    get packs() {
      return runtime.app.packs
    },
    tonight: openNightOf(runtime),
    readTonight: () => runtime.readTonight(),
    writeTonight: (tonight) => runtime.writeTonight(tonight),
    dataFolder: storage.folder,
    backups: storage.backups,
    readNight: (id) => runtime.night(id),
    backUpBeforeMerge: () => backUp(context, 'before-merge'),
    replaceHistory: (build) => storage.replaceHistory(build),
    dismissRecovery: () => storage.setRecovery(null),
    setDamagedHistoryAside() {
      storage.setHistoryAside()
      runtime.rereadHistory()
      return storage.recovery?.message ?? msg`The history is damaged.`
    },
  }
  return context
}
