import { join } from 'node:path'
import type { Answerers, ListedBackup } from '../../../model/history/archive'
import { type Backups, reasonLabels, reasonOf, type BackupFile } from '../../backups/backups'
import { onlyIn } from '../../backups/last-copies'
import { readBackup } from '../../backups/read'
import { receivedFile, receivePiece } from '../../backups/received'
import { holdingsOf } from '../../history/summary'
import { translator } from '../../language'
import type { Runtime } from '../../runtime/runtime'
import { removeDatabase, setAsideIn } from '../../sqlite/files'
import { runInBackground } from '../../steps'
import { backUp, requireDisk } from '../back-up'
import { emptyBin, planErasure } from '../erase'
import { planRestore, restore } from '../restore'

function listed(backups: Backups, { name, date }: BackupFile): ListedBackup {
  const reason = reasonOf(name)
  const why = reason ? translator().text(reasonLabels[reason]) : name
  return { name, date, why, holds: readBackup(backups.fileOf(name), holdingsOf) }
}

export const backupAnswerers = {
  backups({ storage }) {
    const { folder, backups } = requireDisk(storage)
    return {
      folder: backups.folder,
      backups: backups.list().map((backup) => listed(backups, backup)),
      strays: backups.strays(),
      setAside: setAsideIn(folder),
    }
  },

  'back-up': (runtime) => backUp(runtime, 'manual'),

  async 'only-in-backup'({ storage }, { name }) {
    const { backups } = requireDisk(storage)
    const contents = onlyIn(backups.fileOf(name), storage.history, backups.files())
    return translator().all(await runInBackground(contents))
  },

  'remove-backup'({ storage }, { name }) {
    const { folder, backups } = requireDisk(storage)
    removeDatabase(setAsideIn(folder).includes(name) ? join(folder, name) : backups.fileOf(name))
  },

  'receive-backup': ({ storage }, { offset, base64 }) =>
    receivePiece(receivedFile(requireDisk(storage).folder), offset, Buffer.from(base64, 'base64')),

  'discard-received': ({ storage }) => removeDatabase(receivedFile(requireDisk(storage).folder)),
  'plan-restore': planRestore,
  restore,
  'plan-erasure': (runtime) => runInBackground(planErasure(runtime)),
  erase: emptyBin,
  'dismiss-recovery': ({ storage }) => storage.setRecovery(null),
} satisfies Partial<Answerers<Runtime>>
