import { msg } from '@lingui/core/macro'
import type { ListedBackup } from '../../model/archive'
import { leavesNoTrace } from '../../night/records/facts'
import type { Answerers } from '../answerers'
import { repeatErasures } from '../history/erasure'
import { HistoryStore } from '../history/store'
import { translator } from '../language'
import { Problem } from '../problem'
import { backUp, requireBackups } from './back-up'
import type { BackupFile, Backups } from './backups'
import { isIntact } from './check'
import { holdingsOf, lossesOf, readBackup } from './contents'
import type { BackupContext } from './context'
import { emptyBin } from './erase'
import { reasonLabels, reasonOf } from './reasons'
import { buildRestored } from './restore'

const DAMAGED = msg`That backup is damaged, so nothing was changed. Try an earlier one.`

function listed(backups: Backups, { name, date }: BackupFile): ListedBackup {
  const reason = reasonOf(name)
  const why = reason ? translator().text(reasonLabels[reason]) : name
  return { name, date, why, holds: readBackup(backups.fileOf(name), holdingsOf) }
}

export const backupAnswerers = {
  backups(context) {
    const backups = requireBackups(context)
    return {
      folder: backups.folder,
      backups: backups.list().map((backup) => listed(backups, backup)),
      strays: backups.strays(),
    }
  },

  async 'back-up'(context) {
    await backUp(context, 'manual')
    return null
  },

  async 'add-backup'(context, { base64 }) {
    const backups = requireBackups(context)
    const added = await backups.add(Buffer.from(base64, 'base64'), (db) =>
      repeatErasures(context.history, new HistoryStore(db)),
    )
    return listed(backups, added)
  },

  'restore-losses'(context, { name }) {
    const losses = readBackup(requireBackups(context).fileOf(name), (backup) =>
      lossesOf(context.history, backup, context.tonight.night),
    )
    if (!losses) throw new Problem(DAMAGED)
    return losses
  },

  restore(context, { name }) {
    const backups = requireBackups(context)
    const backup = backups.fileOf(name)
    if (!isIntact(backup)) throw new Problem(DAMAGED)
    backups.makeNow(context.history.db, 'before-restore')
    // An ended night's recap is read from the history, and the backup may not have that night.
    const { night } = context.tonight
    if (night.stage === 'ended' && !leavesNoTrace(night))
      context.tonight.apply({ type: 'new-night' })
    context.replaceHistory((file) => buildRestored(context, backup, file))
    context.dismissRecovery()
    return null
  },

  async erase(context) {
    await emptyBin(context)
    return null
  },

  'dismiss-recovery'(context) {
    context.dismissRecovery()
    return null
  },
} satisfies Partial<Answerers<BackupContext>>
