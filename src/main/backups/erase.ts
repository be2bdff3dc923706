import { msg } from '@lingui/core/macro'
import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { sentences } from '../../model/message'
import { searchKey } from '../../model/text'
import { namesInGroup } from '../history/bin'
import { censor } from '../history/censor'
import { eraseFrom, targetsInBin, withAliases, type ErasureTargets } from '../history/erasure'
import { historyMigrations } from '../history/migrations'
import { moveFileSync, removeFileSync } from '../locked-files'
import { errorCause, Problem } from '../problem'
import { formatOf, hasTable, isDamage, refuseIfNewer } from '../sqlite/database'
import { withDatabase, type Db } from '../sqlite/database'
import { filesIn, partOf, removeDatabase, removeParts, swapIn } from '../sqlite/files'
import { runInBackground, type Steps } from '../steps'
import { withCleanedCopy } from './cleaned-copy'
import { readBackup } from './contents'
import type { BackupContext } from './context'

/** For a file that cannot be edited as a database, and so can only be searched as text. */
function removeIfItHolds(file: string, { nights, people, names }: ErasureTargets): void {
  const text = searchKey(readFileSync(file, 'utf8'))
  // In a person's row the name directly follows the group's id, so a search for whole words misses it.
  const traces = [...nights, ...people, ...names.map(({ group, name }) => group + name)]
  const hasName = censor(names.map(({ name }) => searchKey(name)))(text) !== text
  if (hasName || traces.some((trace) => text.includes(searchKey(trace)))) removeFileSync(file)
}

function isHistory(db: Db): boolean {
  refuseIfNewer(db, historyMigrations)
  return hasTable(db, 'people') && formatOf(db) > 0
}

/** Cleans a copy and then swaps it in, so that a kill leaves a good backup either way. */
async function eraseFromBackup(file: string, targets: ErasureTargets): Promise<void> {
  try {
    if (!withDatabase(file, isHistory)) return removeIfItHolds(file, targets)
    await withCleanedCopy(file, targets, (copy) => {
      moveFileSync(copy, partOf(file))
      swapIn(file)
    })
  } catch (error) {
    if (error instanceof Problem) throw error
    if (!isDamage(error)) {
      throw new Problem(
        sentences(
          msg`The backup ${{ name: basename(file) }} could not be cleaned.`,
          errorCause(error),
          msg`The bin is as it was.`,
        ),
      )
    }
    // A damaged backup can be neither cleaned nor restored.
    removeDatabase(file)
  } finally {
    removeDatabase(partOf(file))
  }
}

/** Removes half-built files, and any damaged file that was set aside and holds one of the targets. */
function eraseLeftovers(folder: string, targets: ErasureTargets): void {
  removeParts(folder)
  for (const name of filesIn(folder)) {
    if (/^(history|tonight)-damaged-/.test(name)) removeIfItHolds(join(folder, name), targets)
  }
}

/** False, with nothing changed, if play has meanwhile saved something that the cleaned copy lacks. */
async function eraseFromHistory(context: BackupContext, targets: ErasureTargets): Promise<boolean> {
  const { history } = context
  if (history.db.memory) {
    eraseFrom(history, targets)
    return true
  }
  const { rowsWritten } = history
  return withCleanedCopy(history.db.name, targets, (copy) => {
    const isCurrent = context.history === history && history.rowsWritten === rowsWritten
    if (isCurrent) context.replaceHistory((file) => moveFileSync(copy, file))
    return isCurrent
  })
}

function* findTargets(context: BackupContext, backups: string[]): Steps<ErasureTargets> {
  let targets = targetsInBin(context.history)
  for (const file of backups) {
    yield
    targets = readBackup(file, (backup) => withAliases(targets, context.history, backup)) ?? targets
  }
  return targets
}

/** Erases what is in the bin from every file: the backups, the open night and the history. */
export async function emptyBin(context: BackupContext): Promise<void> {
  const { tonight, backups, dataFolder } = context
  const files = backups?.list().map(({ name }) => backups.fileOf(name)) ?? []
  const targets = await runInBackground(findTargets(context, files))
  for (const folder of [dataFolder, backups?.folder]) if (folder) eraseLeftovers(folder, targets)
  for (const file of files) await eraseFromBackup(file, targets)
  // The history goes last, so that after a kill the bin still lists what is left to erase.
  let isErased = false
  while (!isErased) {
    tonight.censor(censor(namesInGroup(targets.names, tonight.night.group)))
    isErased = await eraseFromHistory(context, targets)
  }
}
