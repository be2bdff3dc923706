import { msg } from '@lingui/core/macro'
import Database from 'better-sqlite3'
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Asked } from '../../model/history/archive'
import type { ErasurePlan, ErasureResult, Mention } from '../../model/history/erasure'
import type { Named } from '../../model/people/person'
import { count } from '../../model/util/lists'
import { sentences } from '../../model/text/message'
import { eraseRows, erasureOf, type Erasure } from '../erasure/erase-rows'
import { builtInOf, MentionList } from '../erasure/mentions'
import { targetsInBin, withAliases, type ErasureTargets } from '../erasure/targets'
import { rewriteTonight } from '../erasure/tonight-texts'
import { binContents } from '../history/bin'
import { historyMigrations } from '../history/migrations'
import { knownPeople } from '../history/people'
import { HistoryStore } from '../history/store'
import { moveFileSync } from '../locked-files'
import { errorCause, Problem } from '../problem'
import { formatOf, isDamage } from '../sqlite/database'
import { copiesIn, removeDatabase, removeParts, setAsideIn } from '../sqlite/files'
import { runAtOnce, runInBackground, type Steps } from '../steps'
import { cleanBackup, withCleanedCopy } from './cleaned-copy'
import { isHistory, readBackupInSteps } from './contents'
import type { BackupContext } from './context'

/** What is in the bin, and everywhere that it is to be erased from. */
interface Scope {
  targets: ErasureTargets
  backups: string[]
  uncleanable: string[]
}

/** False, with the work left half done, for a backup that is damaged or from a newer Parlour. */
function* canRead(file: string, read: (backup: HistoryStore) => Steps): Steps<boolean> {
  try {
    return yield* readBackupInSteps(file, function* (backup) {
      const format = formatOf(backup.db)
      if (format === 0 || format > historyMigrations.length) return false
      yield* read(backup)
      return true
    })
  } catch (error) {
    if (isDamage(error) || error instanceof Database.SqliteError) return false
    throw error
  }
}

function* scopeOf({ history, tonight, backups, dataFolder }: BackupContext): Steps<Scope> {
  const listed = tonight.night.people.map(({ id }) => id)
  const inFolder = (list: (folder: string) => string[]): string[] =>
    dataFolder ? list(dataFolder).map((name) => join(dataFolder, name)) : []
  const copies = inFolder(copiesIn)
  const scope: Scope = {
    targets: targetsInBin(history, listed),
    backups: [],
    uncleanable: [...inFolder(setAsideIn), ...copies.filter((file) => !isHistory(file))],
  }
  for (const file of [...(backups?.files() ?? []), ...copies.filter(isHistory)]) {
    const isReadable = yield* canRead(file, function* (backup) {
      yield
      scope.targets = withAliases(scope.targets, history, backup)
    })
    scope[isReadable ? 'backups' : 'uncleanable'].push(file)
  }
  return scope
}

/** Everyone in the history or on tonight's list who is not among the targets. */
export function newMentionList(context: BackupContext, targets: ErasureTargets): MentionList {
  const { people, group } = context.tonight.night
  const everyone = [
    ...knownPeople(context.history),
    ...people.map((person) => ({ ...person, group })),
  ]
  const staying = everyone.filter(({ id }) => targets.names.every((target) => target.id !== id))
  return new MentionList(targets, staying, builtInOf(context))
}

/** A backup that turns out to be damaged is moved to the scope's uncleanable files. */
function* mentionsIn(context: BackupContext, scope: Scope): Steps<Mention[]> {
  const list = newMentionList(context, scope.targets)
  yield* list.addHistory(context.history)
  list.addTonight(context.readTonight())
  for (const file of scope.backups) {
    const isReadable = yield* canRead(file, (backup) => list.addHistory(backup, { isBackup: true }))
    if (!isReadable) scope.uncleanable.push(file)
  }
  return list.mentions
}

function hasSecretRound({ tonight }: BackupContext): boolean {
  return tonight.night.tables.some(({ round }) => round?.result === null)
}

export function* planErasure(context: BackupContext): Steps<ErasurePlan> {
  const scope = yield* scopeOf(context)
  const mentions = yield* mentionsIn(context, scope)
  const { nights, people } = binContents(context.history)
  const isGuest = ({ id }: Named): boolean => scope.targets.names.some((target) => target.id === id)
  return {
    people: people.map(({ name }) => name),
    guests: knownPeople(context.history)
      .filter(isGuest)
      .map(({ name }) => name),
    nights: nights.map(({ day, title }) => ({ day, title })),
    mentions,
    uncleanable: scope.uncleanable.map((file) => basename(file)),
    skipsRound: hasSecretRound(context),
  }
}

/** False for one that turns out to be damaged, which is left as it is. */
async function eraseFromBackup(file: string, erasure: Erasure): Promise<boolean> {
  try {
    await cleanBackup(file, erasure)
    return true
  } catch (error) {
    if (isDamage(error)) return false
    throw new Problem(
      sentences(
        msg`The backup ${{ name: basename(file) }} could not be cleaned.`,
        errorCause(error),
        msg`The bin is as it was.`,
      ),
    )
  }
}

/** False, with nothing changed, if play has meanwhile saved something that the cleaned copy lacks. */
async function eraseFromHistory(context: BackupContext, erasure: Erasure): Promise<boolean> {
  const { history } = context
  if (history.db.memory) {
    history.inTransaction(() => runAtOnce(eraseRows(history, erasure)))
    history.compact()
    return true
  }
  const { rowsWritten } = history
  return withCleanedCopy(history.db.name, erasure, (copy) => {
    const isCurrent = context.history === history && history.rowsWritten === rowsWritten
    if (isCurrent) context.replaceHistory((file) => moveFileSync(copy, file))
    return isCurrent
  })
}

/** Erases what is in the bin from every file: the backups, the open night and the history. */
export async function emptyBin(
  context: BackupContext,
  { change, remove }: Asked<'erase'>,
): Promise<ErasureResult> {
  const { backups, dataFolder, packs } = context
  const scope = await runInBackground(scopeOf(context))
  const erasure = erasureOf(scope.targets, change, builtInOf(context))
  for (const folder of [dataFolder, backups?.folder]) if (folder) removeParts(folder)
  for (const file of [...scope.backups]) {
    if (await eraseFromBackup(file, erasure)) continue
    scope.backups.splice(scope.backups.indexOf(file), 1)
    scope.uncleanable.push(file)
  }
  const isTicked = (file: string): boolean => remove.includes(basename(file))
  for (const file of scope.uncleanable.filter(isTicked)) removeDatabase(file)
  // The history goes last, so that after a kill the bin still lists what is left to erase.
  do {
    context.writeTonight(rewriteTonight(context.readTonight(), erasure.walk))
  } while (!(await eraseFromHistory(context, erasure)))
  // It is searched again, since play may have gone on and typed the name anew.
  const remaining = await runInBackground(mentionsIn(context, scope))
  const left = new Set(remaining.map(({ id }) => id))
  return {
    changed: count(change, (id) => !left.has(id)),
    remaining,
    uncleanable: scope.uncleanable.filter((file) => existsSync(file)).map((file) => basename(file)),
    skipsRound: hasSecretRound(context),
  }
}
