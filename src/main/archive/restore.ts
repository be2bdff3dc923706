import { msg } from '@lingui/core/macro'
import type { Asked } from '../../model/history/archive'
import type { Mention, RestorePlan } from '../../model/history/erasure'
import { unique } from '../../model/util/lists'
import { leavesNoTrace } from '../../night/records/facts'
import { cleanBackup } from '../backups/cleaned-copy'
import { lossesOf } from '../backups/losses'
import { isIntact, readBackup, readBackupInSteps } from '../backups/read'
import { checkReceived, receivedFile } from '../backups/received'
import { buildRestored } from '../backups/restore'
import { erasureOf, wasErasedFrom } from '../erasure/erase-rows'
import { builtInOf } from '../erasure/mentions'
import { textOfId } from '../erasure/stored-text'
import { targetsMissedBy, type ErasureTargets } from '../erasure/targets'
import type { HistoryStore } from '../history/store'
import { holdingsOf } from '../history/summary'
import { translator } from '../language'
import { Problem } from '../problem'
import type { Runtime } from '../runtime/runtime'
import { removeDatabase } from '../sqlite/files'
import { runInBackground, type Steps } from '../steps'
import { requireDisk } from './back-up'
import { newMentionList } from './erase'

const DAMAGED = msg`That backup is damaged, so nothing was changed. Try an earlier one.`

/** Runs work on a listed backup or, with no name, on the received one, which a failure discards. */
async function withCheckedBackup<Value>(
  { storage }: Runtime,
  name: string | null,
  work: (file: string) => Promise<Value>,
): Promise<Value> {
  const { folder, backups } = requireDisk(storage)
  if (name !== null) {
    const file = backups.fileOf(name)
    if (!(await runInBackground(isIntact(file)))) throw new Problem(DAMAGED)
    return work(file)
  }
  const file = receivedFile(folder)
  try {
    await checkReceived(file)
    return await work(file)
  } catch (error) {
    removeDatabase(file)
    throw error
  }
}

/**
 * The backup's mentions of people who have been erased. What the host decided at the erasure still
 * holds: a text that they left is not asked about again, and one that they had changed is ticked.
 */
function* mentionsOfErased(
  runtime: Runtime,
  backup: HistoryStore,
  targets: ErasureTargets,
): Steps<Mention[]> {
  const list = newMentionList(runtime, targets)
  yield* list.addHistory(backup)
  if (list.mentions.length === 0) return []
  const { history } = runtime.storage
  const inHistory = newMentionList(runtime, targets)
  yield* inHistory.addHistory(history)
  const present = new Set(inHistory.mentions.map(({ id }) => id))
  return list.mentions
    .filter(({ id }) => !present.has(id))
    .map((mention) =>
      wasErasedFrom(history, textOfId(mention.id))
        ? { ...mention, ticked: true, reason: null }
        : mention,
    )
}

export function planRestore(
  runtime: Runtime,
  { name }: Asked<'plan-restore'>,
): Promise<RestorePlan> {
  function* plan(backup: HistoryStore): Steps<RestorePlan> {
    const { history } = runtime.storage
    const targets = targetsMissedBy(backup, history)
    const losses = yield* lossesOf(history, backup, runtime.state.night)
    return {
      holds: holdingsOf(backup),
      ...translator().all(losses),
      erased: {
        nights: targets.nights.length,
        people: unique(targets.names.map(({ id }) => id)).length,
      },
      mentions: yield* mentionsOfErased(runtime, backup, targets),
    }
  }
  return withCheckedBackup(runtime, name, (file) => runInBackground(readBackupInSteps(file, plan)))
}

export function restore(runtime: Runtime, { name, change }: Asked<'restore'>): Promise<void> {
  const { storage } = runtime
  return withCheckedBackup(runtime, name, async (file) => {
    const { backups } = requireDisk(storage)
    // A backup that was kept elsewhere has missed later erasures.
    const missed = readBackup(file, (backup) => targetsMissedBy(backup, storage.history))
    if (missed && missed.nights.length + missed.people.length > 0)
      await cleanBackup(file, erasureOf(missed, change, builtInOf(runtime.app)))
    const backup = name === null ? backups.adopt(file) : file
    backups.makeNow(storage.history.db, 'before-restore')
    // An ended night's recap is read from the history, and the backup may not have that night.
    const { night } = runtime.state
    if (night.stage === 'ended' && !leavesNoTrace(night)) runtime.apply({ type: 'new-night' })
    storage.replaceHistory((restored) =>
      buildRestored(storage.history, runtime.state, backup, restored),
    )
    storage.setRecovery(null)
  })
}
