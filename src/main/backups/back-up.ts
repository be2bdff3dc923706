import { msg } from '@lingui/core/macro'
import { createReadStream } from 'node:fs'
import { at } from '../../model/util/lists'
import { Problem } from '../problem'
import type { Backups } from './backups'
import type { BackupContext } from './context'
import type { BackupReason } from './reasons'

export function requireBackups({ backups }: BackupContext): Backups {
  if (!backups) throw new Problem(msg`This data is not kept on disk.`)
  return backups
}

/** If the copy shows that the history is damaged, the history is set aside, and this throws. */
export async function backUp(context: BackupContext, reason: BackupReason): Promise<void> {
  const backups = requireBackups(context)
  const intact = await backups.make(context.history.db, reason)
  if (!intact) throw new Problem(context.setDamagedHistoryAside())
  await backups.prune(reason, () => context.history)
}

/** The bytes of a new backup, which is made and checked when they are first asked for. */
export async function* newBackupBytes(context: BackupContext): AsyncGenerator<Uint8Array> {
  await backUp(context, 'manual')
  const backups = requireBackups(context)
  yield* createReadStream(backups.fileOf(at(backups.list(), 0).name))
}
