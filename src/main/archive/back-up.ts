import { msg } from '@lingui/core/macro'
import { createReadStream } from 'node:fs'
import type { Night, Preferences } from '../../model/night/state'
import type { Text } from '../../model/text/message'
import { at } from '../../model/util/lists'
import { leavesNoTrace } from '../../night/records/facts'
import type { Backups, BackupReason } from '../backups/backups'
import { Problem } from '../problem'
import type { Runtime } from '../runtime/runtime'
import type { Storage } from '../runtime/storage'

export function requireDisk({ folder, backups }: Storage): { folder: string; backups: Backups } {
  if (!folder || !backups) throw new Problem(msg`This data is not kept on disk.`)
  return { folder, backups }
}

/** Carries on with an empty history. Returns the notice that the host is shown. */
export function setDamagedHistoryAside(runtime: Runtime): Text {
  runtime.storage.setHistoryAside()
  runtime.rereadHistory()
  return runtime.storage.recovery?.message ?? msg`The history is damaged.`
}

/** If the copy shows that the history is damaged, the history is set aside, and this throws. */
export async function backUp(runtime: Runtime, reason: BackupReason): Promise<void> {
  const { storage } = runtime
  const { backups } = requireDisk(storage)
  const intact = await backups.make(storage.history.db, reason)
  if (!intact) throw new Problem(setDamagedHistoryAside(runtime))
  await backups.prune(reason, () => storage.history)
}

/** The bytes of a new backup, which is made and checked when they are first asked for. */
export async function* newBackupBytes(runtime: Runtime): AsyncGenerator<Uint8Array> {
  await backUp(runtime, 'manual')
  yield* createReadStream(at(requireDisk(runtime.storage).backups.files(), 0))
}

/**
 * Changes whenever an automatic backup is due: after a night's first game, in case the night is
 * never ended, and again when it ends. Null while none is.
 */
export function backupOccasion(night: Night): string | null {
  if (leavesNoTrace(night) || !night.begun) return null
  if (night.stage === 'ended') return `${night.id} ended`
  return night.gamesPlayed > 0 || night.game?.status === 'finished' ? `${night.id} begun` : null
}

/** Whether a favourite or a programme has been saved or removed. */
export function hasSavedSomething(before: Preferences, after: Preferences): boolean {
  const saved = ({ favourites, programmes }: Preferences): string =>
    JSON.stringify([favourites, programmes])
  return before !== after && saved(before) !== saved(after)
}
