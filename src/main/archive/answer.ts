import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import { archiveSchemas, type Answerers, type Topic } from '../../model/history/archive'
import { Problem } from '../problem'
import type { Runtime } from '../runtime/runtime'
import { backupAnswerers } from './answers/backups'
import { leagueAnswerers } from './answers/leagues'
import { nightAnswerers } from './answers/nights'
import { packAnswerers } from './answers/packs'
import { peopleAnswerers } from './answers/people'

const answerers: Answerers<Runtime> = {
  ...nightAnswerers,
  ...peopleAnswerers,
  ...leagueAnswerers,
  ...packAnswerers,
  ...backupAnswerers,
}

/** Edits of the history, each of which is followed by a backup. */
const EDITS = new Set<Topic>([
  'save-group',
  'delete-group',
  'save-season',
  'delete-season',
  'set-friendly',
  'set-night-title',
  'rename',
  'mend-name',
  'merge',
  'set-deleted',
  'save-pack',
  'delete-pack',
])

/** These write or read the backups' files, and so wait for a backup that is being made. */
const ON_FILES = new Set<Topic>([
  'backups',
  'back-up',
  'only-in-backup',
  'remove-backup',
  'plan-restore',
  'restore',
  'plan-erasure',
  'erase',
  'merge',
])

const CHANGING_PACKS = new Set<Topic>(['save-pack', 'delete-pack', 'restore', 'erase'])

const requestSchema = z.object({
  topic: z.enum(Object.keys(archiveSchemas) as Topic[]),
  asked: z.unknown(),
})

/** The backups' side of the archive's queue. */
export interface FileQueue {
  onFiles<Value>(work: () => Promise<Value>): Promise<Value>
  backUpAfterEdit(): void
}

/** Checks a request's shape, and hands it to the answerer of its topic. */
export async function answer(runtime: Runtime, sent: unknown, files: FileQueue): Promise<unknown> {
  const request = requestSchema.safeParse(sent).data
  const asked = request && archiveSchemas[request.topic].safeParse(request.asked)
  if (!request || !asked?.success) throw new Problem(msg`Parlour could not read that request.`)
  const [{ topic }, { data }] = [request, asked]
  // TypeScript cannot tell that the answerer and the request are of the same topic.
  const answerer = answerers[topic] as (runtime: Runtime, asked: unknown) => unknown
  const writes = EDITS.has(topic) || CHANGING_PACKS.has(topic)
  async function work(): Promise<unknown> {
    if (writes) runtime.commit(runtime.state)
    const value = await answerer(runtime, data)
    if (writes || topic === 'dismiss-recovery')
      runtime.rereadHistory({ keepsPacks: !CHANGING_PACKS.has(topic) })
    if (EDITS.has(topic)) files.backUpAfterEdit()
    return value ?? null
  }
  return ON_FILES.has(topic) ? files.onFiles(work) : work()
}
