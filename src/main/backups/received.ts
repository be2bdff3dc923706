import { msg } from '@lingui/core/macro'
import { existsSync, statSync } from 'node:fs'
import { appendFile } from 'node:fs/promises'
import { join } from 'node:path'
import { historyMigrations } from '../history/migrations'
import { Problem } from '../problem'
import { formatOf, withDatabase } from '../sqlite/database'
import { partOf, removeDatabase } from '../sqlite/files'
import { runInBackground } from '../steps'
import { isHistory, isIntact } from './read'

// A backup from elsewhere waits here, outside the backups folder, until it is restored or given up.

const NOT_A_BACKUP = msg`That file is not a Parlour backup, or it is damaged. Nothing was changed.`

/** It is named as a half-built file, so the next launch removes one that a kill left behind. */
export function receivedFile(dataFolder: string): string {
  return partOf(join(dataFolder, 'received.db'))
}

export async function receivePiece(file: string, offset: number, bytes: Uint8Array): Promise<void> {
  if (offset === 0) removeDatabase(file)
  if (offset !== (statSync(file, { throwIfNoEntry: false })?.size ?? 0)) {
    throw new Problem(msg`Part of that file did not arrive. Choose it again.`)
  }
  await appendFile(file, bytes, { flush: true })
}

export async function checkReceived(file: string): Promise<void> {
  if (!existsSync(file) || !isHistory(file)) throw new Problem(NOT_A_BACKUP)
  if (withDatabase(file, formatOf) > historyMigrations.length) {
    throw new Problem(msg`That backup was made by a newer Parlour. Update Parlour to restore it.`)
  }
  // A backup is one file, with no log beside it.
  withDatabase(file, (db) => db.pragma('journal_mode = DELETE'))
  if (!(await runInBackground(isIntact(file)))) throw new Problem(NOT_A_BACKUP)
}
