import type { Mention, RestorePlan } from '../../model/history/erasure'
import { unique } from '../../model/util/lists'
import { erasureOf, wasErasedFrom } from '../erasure/erase-rows'
import { rewriteHistory } from '../erasure/history-texts'
import { builtInOf } from '../erasure/mentions'
import { idOf, textOfId, type Rewrite } from '../erasure/stored-text'
import { targetsMissedBy, type ErasureTargets } from '../erasure/targets'
import { HistoryStore } from '../history/store'
import { translator } from '../language'
import type { Steps } from '../steps'
import { cleanBackup } from './cleaned-copy'
import { holdingsOf, readBackup, readBackupInSteps } from './contents'
import type { BackupContext } from './context'
import { newMentionList } from './erase'
import { lossesOf } from './losses'

/**
 * The backup's mentions of people who have been erased. What the host decided at the erasure still
 * holds: a text that they left is not asked about again, and one that they had changed is ticked.
 */
function* mentionsOfErased(
  context: BackupContext,
  backup: HistoryStore,
  targets: ErasureTargets,
): Steps<Mention[]> {
  const list = newMentionList(context, targets)
  yield* list.addHistory(backup)
  if (list.mentions.length === 0) return []
  const present = new Set<string>()
  const mayMatter = (text: string): boolean => list.search.mayBeIn(text)
  const rewrite: Rewrite = (stored) => {
    if (mayMatter(stored.text)) present.add(idOf(stored))
    return stored.text
  }
  yield* rewriteHistory(context.history, { rewrite, mayMatter, ...builtInOf(context) }, [])
  return list.mentions
    .filter(({ id }) => !present.has(id))
    .map((mention) =>
      wasErasedFrom(context.history, textOfId(mention.id))
        ? { ...mention, ticked: true, reason: null }
        : mention,
    )
}

export function planRestore(context: BackupContext, file: string): Steps<RestorePlan> {
  return readBackupInSteps(file, function* (backup) {
    const targets = targetsMissedBy(backup, context.history)
    const losses = yield* lossesOf(context.history, backup, context.tonight.night)
    return {
      holds: holdingsOf(backup),
      ...translator().all(losses),
      erased: {
        nights: targets.nights.length,
        people: unique(targets.names.map(({ id }) => id)).length,
      },
      mentions: yield* mentionsOfErased(context, backup, targets),
    }
  })
}

/** A backup that was kept elsewhere has missed later erasures, and is cleaned before it is restored. */
export async function repeatErasures(
  context: BackupContext,
  file: string,
  change: string[],
): Promise<void> {
  const targets = readBackup(file, (backup) => targetsMissedBy(backup, context.history))
  if (!targets || targets.nights.length + targets.people.length === 0) return
  await cleanBackup(file, erasureOf(targets, change, builtInOf(context)))
}
