import { link } from 'node:fs/promises'
import { eraseRows, type Erasure } from '../erasure/erase-rows'
import { backupMigrations } from '../history/migrations'
import { HistoryStore } from '../history/store'
import { removeFile } from '../locked-files'
import { migrate } from '../sqlite/database'
import { partOf, swapIn } from '../sqlite/files'
import { flush, openScratch, rebuild } from '../sqlite/rebuild'
import { runInBackground, type Steps } from '../steps'

function* eraseFromDraft(draft: string, erasure: Erasure): Steps {
  const db = openScratch(draft)
  try {
    migrate(db, backupMigrations)
    yield* eraseRows(new HistoryStore(db, erasure.walk.catalogue), erasure)
  } finally {
    db.close()
  }
}

/**
 * Builds a copy of a history or a backup with no trace of what is erased, while play goes on. `use` may
 * move it into place, and otherwise it is removed. A backup in an older format comes out in today's.
 */
export async function withCleanedCopy<Value>(
  file: string,
  erasure: Erasure,
  use: (copy: string) => Value,
): Promise<Value> {
  const draft = `${partOf(file)}-draft`
  const copy = `${partOf(file)}-cleaned`
  const original = `${partOf(file)}-original`
  try {
    await runInBackground(rebuild(file, draft))
    await runInBackground(eraseFromDraft(draft, erasure))
    await runInBackground(rebuild(draft, copy))
    await flush(copy)
    // Replacing a large file stalls while the disk frees it. With a second name, it is freed only when
    // that name is removed, which is done in the background. A disk without hard links keeps the stall.
    await link(file, original).catch(() => undefined)
    return use(copy)
  } finally {
    await Promise.all([draft, copy, original].map(removeFile))
  }
}

/** Cleans a copy and then swaps it in, so that a kill leaves a good backup either way. */
export function cleanBackup(file: string, erasure: Erasure): Promise<void> {
  return withCleanedCopy(file, erasure, (copy) => swapIn(file, copy))
}
