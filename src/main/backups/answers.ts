import { msg } from '@lingui/core/macro'
import { join } from 'node:path'
import type { ListedBackup } from '../../model/history/archive'
import { leavesNoTrace } from '../../night/records/facts'
import type { Answerers } from '../answerers'
import { translator } from '../language'
import { Problem } from '../problem'
import { removeDatabase, setAsideIn } from '../sqlite/files'
import { runInBackground } from '../steps'
import { backUp, requireBackups } from './back-up'
import type { BackupFile, Backups } from './backups'
import { isIntactInBackground } from './check'
import { holdingsOf, onlyIn, readBackup } from './contents'
import type { BackupContext } from './context'
import { emptyBin, planErasure } from './erase'
import { planRestore, repeatErasures } from './plan-restore'
import { reasonLabels, reasonOf } from './reasons'
import { checkReceived, receivedFile, receivePiece } from './received'
import { buildRestored } from './restore'

const DAMAGED = msg`That backup is damaged, so nothing was changed. Try an earlier one.`

function listed(backups: Backups, { name, date }: BackupFile): ListedBackup {
  const reason = reasonOf(name)
  const why = reason ? translator().text(reasonLabels[reason]) : name
  return { name, date, why, holds: readBackup(backups.fileOf(name), holdingsOf) }
}

function requireFolder({ dataFolder }: BackupContext): string {
  if (!dataFolder) throw new Problem(msg`This data is not kept on disk.`)
  return dataFolder
}

/** Runs work on a listed backup or, with no name, on the received one, which a failure discards. */
async function withCheckedBackup<Value>(
  context: BackupContext,
  name: string | null,
  work: (file: string) => Promise<Value>,
): Promise<Value> {
  if (name !== null) {
    const file = requireBackups(context).fileOf(name)
    if (!(await isIntactInBackground(file))) throw new Problem(DAMAGED)
    return work(file)
  }
  const file = receivedFile(requireFolder(context))
  try {
    await checkReceived(file)
    return await work(file)
  } catch (error) {
    removeDatabase(file)
    throw error
  }
}

export const backupAnswerers = {
  backups(context) {
    const backups = requireBackups(context)
    return {
      folder: backups.folder,
      backups: backups.list().map((backup) => listed(backups, backup)),
      strays: backups.strays(),
      setAside: setAsideIn(requireFolder(context)),
    }
  },

  async 'back-up'(context) {
    await backUp(context, 'manual')
    return null
  },

  async 'only-in-backup'(context, { name }) {
    const backups = requireBackups(context)
    const contents = onlyIn(backups.fileOf(name), context.history, backups.files())
    return translator().all(await runInBackground(contents))
  },

  'remove-backup'(context, { name }) {
    const folder = requireFolder(context)
    const isSetAside = setAsideIn(folder).includes(name)
    removeDatabase(isSetAside ? join(folder, name) : requireBackups(context).fileOf(name))
    return null
  },

  async 'receive-backup'(context, { offset, base64 }) {
    await receivePiece(receivedFile(requireFolder(context)), offset, Buffer.from(base64, 'base64'))
    return null
  },

  'discard-received'(context) {
    removeDatabase(receivedFile(requireFolder(context)))
    return null
  },

  'plan-restore': (context, { name }) =>
    withCheckedBackup(context, name, (file) => runInBackground(planRestore(context, file))),

  restore: (context, { name, change }) =>
    withCheckedBackup(context, name, async (file) => {
      const backups = requireBackups(context)
      await repeatErasures(context, file, change)
      const backup = name === null ? backups.adopt(file) : file
      backups.makeNow(context.history.db, 'before-restore')
      // An ended night's recap is read from the history, and the backup may not have that night.
      const { night } = context.tonight
      if (night.stage === 'ended' && !leavesNoTrace(night))
        context.tonight.apply({ type: 'new-night' })
      context.replaceHistory((restored) => buildRestored(context, backup, restored))
      context.dismissRecovery()
      return null
    }),

  'plan-erasure': (context) => runInBackground(planErasure(context)),

  erase: emptyBin,

  'dismiss-recovery'(context) {
    context.dismissRecovery()
    return null
  },
} satisfies Partial<Answerers<BackupContext>>
