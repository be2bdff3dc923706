import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import { archiveSchemas, type Topic } from '../../model/history/archive'
import type { Answerer, Answerers } from '../answerers'
import { backupAnswerers } from '../backups/answers'
import { historyAnswerers } from '../history/answers'
import { packAnswerers } from '../packs/answers'
import { Problem } from '../problem'
import type { Runtime } from '../runtime/runtime'
import { archiveContext, type ArchiveContext } from './context'
import { CHANGING_PACKS, EDITS, ON_FILES } from './topics'

const answerers: Answerers<ArchiveContext> = {
  ...historyAnswerers,
  ...packAnswerers,
  ...backupAnswerers,
}

const requestSchema = z.object({
  topic: z.enum(Object.keys(archiveSchemas) as Topic[]),
  asked: z.unknown(),
})

/** The backups' side of the archive's queue. */
export interface FileQueue {
  inTurn<Value>(work: () => Promise<Value>): Promise<Value>
  backUpAfterEdit(): void
}

/** Checks a request's shape, and hands it to the answerer of its topic. */
export async function answer(runtime: Runtime, sent: unknown, files: FileQueue): Promise<unknown> {
  const request = requestSchema.safeParse(sent).data
  const asked = request && archiveSchemas[request.topic].safeParse(request.asked)
  if (!request || !asked?.success) throw new Problem(msg`Parlour could not read that request.`)
  const [{ topic }, { data }] = [request, asked]
  // TypeScript cannot tell that the answerer and the request are of the same topic.
  const answerer = answerers[topic] as Answerer<ArchiveContext, Topic>
  const writes = EDITS.has(topic) || CHANGING_PACKS.has(topic)
  async function work(): Promise<unknown> {
    if (writes) runtime.commit(runtime.state)
    const value = await answerer(archiveContext(runtime), data)
    if (writes || topic === 'dismiss-recovery')
      runtime.rereadHistory({ keepsPacks: !CHANGING_PACKS.has(topic) })
    if (EDITS.has(topic)) files.backUpAfterEdit()
    return value
  }
  return ON_FILES.has(topic) ? files.inTurn(work) : work()
}
