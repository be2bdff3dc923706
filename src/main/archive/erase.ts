import { msg } from '@lingui/core/macro'
import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Asked } from '../../model/history/archive'
import type { ErasurePlan, ErasureResult, Mention } from '../../model/history/erasure'
import type { Named } from '../../model/people/person'
import { sentences } from '../../model/text/message'
import { count } from '../../model/util/lists'
import { cleanBackup, withCleanedCopy } from '../backups/cleaned-copy'
import { isHistory, passes } from '../backups/read'
import { erasureOf, type Erasure } from '../erasure/erase-rows'
import { builtInOf, MentionList } from '../erasure/mentions'
import { targetsInBin, withAliases, type ErasureTargets } from '../erasure/targets'
import { rewriteTonight } from '../erasure/tonight-texts'
import { binContents } from '../history/bin'
import { historyMigrations } from '../history/migrations'
import { knownPeople } from '../history/people'
import type { HistoryStore } from '../history/store'
import { moveFileSync } from '../locked-files'
import { errorCause, Problem } from '../problem'
import type { Runtime } from '../runtime/runtime'
import { formatOf, isDamage } from '../sqlite/database'
import { copiesIn, removeDatabase, removeParts, setAsideIn } from '../sqlite/files'
import { runInBackground, type Steps } from '../steps'

/** What is in the bin, and everywhere that it is to be erased from. */
interface Scope {
  targets: ErasureTargets
  backups: string[]
  uncleanable: string[]
}

/** False, with the work left half done, for a backup that is damaged or from a newer Parlour. */
function canRead(file: string, read: (backup: HistoryStore) => Steps): Steps<boolean> {
  return passes(file, function* (backup) {
    if (formatOf(backup.db) !== historyMigrations.length) return false
    yield* read(backup)
    return true
  })
}

function* scopeOf({ storage, state }: Runtime): Steps<Scope> {
  const { history, backups, folder: dataFolder } = storage
  const listed = state.night.people.map(({ id }) => id)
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
export function newMentionList(runtime: Runtime, targets: ErasureTargets): MentionList {
  const { people, group } = runtime.state.night
  const everyone = [
    ...knownPeople(runtime.storage.history),
    ...people.map((person) => ({ ...person, group })),
  ]
  const staying = everyone.filter(({ id }) => targets.names.every((target) => target.id !== id))
  return new MentionList(targets, staying, builtInOf(runtime.app))
}

/** A backup that turns out to be damaged is added to the scope's uncleanable files. */
function* mentionsIn(runtime: Runtime, scope: Scope): Steps<Mention[]> {
  const list = newMentionList(runtime, scope.targets)
  yield* list.addHistory(runtime.storage.history)
  list.addTonight(runtime.readTonight())
  for (const file of scope.backups.filter((each) => !scope.uncleanable.includes(each))) {
    const isReadable = yield* canRead(file, (backup) => list.addHistory(backup, { isBackup: true }))
    if (!isReadable) scope.uncleanable.push(file)
  }
  return list.mentions
}

function holdsSecrets({ state }: Runtime): boolean {
  const { tables, people } = state.night
  return (
    tables.some(({ round }) => round?.result === null) || people.some(({ words }) => words?.length)
  )
}

export function* planErasure(runtime: Runtime): Steps<ErasurePlan> {
  const scope = yield* scopeOf(runtime)
  const mentions = yield* mentionsIn(runtime, scope)
  const { history } = runtime.storage
  const { nights, people } = binContents(history)
  const isGuest = ({ id }: Named): boolean => scope.targets.names.some((target) => target.id === id)
  return {
    people: people.map(({ name }) => name),
    guests: knownPeople(history).flatMap((person) => (isGuest(person) ? person.name : [])),
    nights: nights.map(({ day, title }) => ({ day, title })),
    mentions,
    uncleanable: scope.uncleanable.map((file) => basename(file)),
    skipsSecrets: holdsSecrets(runtime),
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
async function eraseFromHistory(runtime: Runtime, erasure: Erasure): Promise<boolean> {
  const { storage } = runtime
  const { history } = storage

  const { rowsWritten } = history
  return withCleanedCopy(history.db.name, erasure, (copy) => {
    const isCurrent = storage.history === history && history.rowsWritten === rowsWritten
    if (isCurrent) storage.replaceHistory((file) => moveFileSync(copy, file))
    return isCurrent
  })
}

/** Erases what is in the bin from every file: the backups, the open night and the history. */
export async function emptyBin(
  runtime: Runtime,
  { change, remove }: Asked<'erase'>,
): Promise<ErasureResult> {
  const { backups, folder: dataFolder } = runtime.storage
  const scope = await runInBackground(scopeOf(runtime))
  const erasure = erasureOf(scope.targets, change, builtInOf(runtime.app))
  for (const folder of [dataFolder, backups?.folder]) if (folder) removeParts(folder)
  for (const file of scope.backups)
    if (!(await eraseFromBackup(file, erasure))) scope.uncleanable.push(file)
  const isTicked = (file: string): boolean => remove.includes(basename(file))
  for (const file of scope.uncleanable.filter(isTicked)) removeDatabase(file)
  // The history goes last, so that after a kill the bin still lists what is left to erase.
  do {
    runtime.writeTonight(rewriteTonight(runtime.readTonight(), erasure.walk))
  } while (!(await eraseFromHistory(runtime, erasure)))
  // It is searched again, since play may have gone on and typed the name anew.
  const remaining = await runInBackground(mentionsIn(runtime, scope))
  const left = new Set(remaining.map(({ id }) => id))
  return {
    changed: count(change, (id) => !left.has(id)),
    remaining,
    uncleanable: scope.uncleanable.filter((file) => existsSync(file)).map((file) => basename(file)),
    skipsSecrets: holdsSecrets(runtime),
  }
}
