import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import { archiveSchemas, type Topic } from '../../model/archive'
import type { Answerer, Answerers } from '../answerers'
import { backupAnswerers } from '../backups/answers'
import { historyAnswerers } from '../history/answers'
import { packAnswerers } from '../packs/answers'
import { Problem } from '../problem'
import type { Runtime } from '../runtime/runtime'
import { archiveContext, type ArchiveContext } from './context'

const answerers: Answerers<ArchiveContext> = {
  ...historyAnswerers,
  ...packAnswerers,
  ...backupAnswerers,
}

const CHANGING_PACKS = new Set<Topic>(['save-pack', 'delete-pack', 'restore'])

const WRITING_TOPICS = new Set<Topic>([
  'save-group',
  'delete-group',
  'save-season',
  'delete-season',
  'set-friendly',
  'rename',
  'mend-name',
  'merge',
  'set-deleted',
  'erase',
  ...CHANGING_PACKS,
])

const requestSchema = z.object({
  topic: z.enum(Object.keys(archiveSchemas) as Topic[]),
  asked: z.unknown(),
})

/** Checks a request's shape, and hands it to the answerer of its topic. */
export async function answer(runtime: Runtime, sent: unknown): Promise<unknown> {
  const request = requestSchema.safeParse(sent).data
  const asked = request && archiveSchemas[request.topic].safeParse(request.asked)
  if (!request || !asked?.success) throw new Problem(msg`Parlour could not read that request.`)
  const { topic } = request
  // TypeScript cannot tell that the answerer and the request are of the same topic.
  const answerer = answerers[topic] as Answerer<ArchiveContext, Topic>
  const writes = WRITING_TOPICS.has(topic)
  if (writes) runtime.catchUp()
  const value = await answerer(archiveContext(runtime), asked.data)
  if (writes || topic === 'dismiss-recovery')
    runtime.rereadHistory({ keepsPacks: !CHANGING_PACKS.has(topic) })
  return value
}
