import { z } from 'zod'
import { archiveSchemas, type ArchiveReply, type Topic } from '../../protocol/archive'
import { leavesNoTrace } from '../../rules/records'
import { causeOf, Problem } from '../problem'
import { isDamage } from '../store/database'
import type { Table } from '../table/table'
import { backUp, backupAnswerers } from './backups'
import { browseAnswerers } from './browse'
import { editAnswerers } from './edit'
import { eraseAnswerers } from './erase'
import { packAnswerers } from './packs'
import type { Answerer, Answerers } from './topics'

const answerers: Answerers = {
  ...browseAnswerers,
  ...editAnswerers,
  ...eraseAnswerers,
  ...packAnswerers,
  ...backupAnswerers,
}

const changesHistory = new Set<Topic>([
  'save-group',
  'delete-group',
  'set-friendly',
  'rename',
  'merge',
  'set-deleted',
  'erase',
  'save-pack',
  'delete-pack',
  'restore',
  'dismiss-recovery',
])

const requestSchema = z.object({
  topic: z.enum(Object.keys(archiveSchemas) as Topic[]),
  asked: z.unknown(),
})

/** Answers the console's questions about the history, the packs and the backups. */
export class Archive {
  // One thing at a time, so that a backup never runs under a restore or an erasure.
  private queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly table: Table) {
    let backedUp = this.occasion()
    table.observe(() => {
      const occasion = this.occasion()
      if (occasion === null || occasion === backedUp) return
      backedUp = occasion
      void this.inTurn(() => backUp(table, 'automatic'))
    })
  }

  /** A night is backed up after its first game, in case it is never ended, and when it ends. */
  private occasion(): string | null {
    const { night } = this.table.state
    if (leavesNoTrace(night) || !night.begun) return null
    if (night.stage === 'ended') return `${night.id} ended`
    return night.gamesPlayed > 0 || night.game?.status === 'finished' ? `${night.id} begun` : null
  }

  ask(sent: unknown): Promise<ArchiveReply> {
    const request = requestSchema.safeParse(sent)
    const asked = request.success
      ? archiveSchemas[request.data.topic].safeParse(request.data.asked)
      : null
    if (!request.success || !asked?.success) {
      return Promise.resolve({ ok: false, reason: 'Parlour could not read that request.' })
    }
    const { topic } = request.data
    // The table of answerers pairs each topic with its own request, which TypeScript cannot follow.
    const answer = answerers[topic] as Answerer<Topic>
    return this.inTurn(async () => {
      const value = await answer(this.table, asked.data)
      if (changesHistory.has(topic)) this.table.rereadHistory()
      return value
    })
  }

  /** Runs work on the history after all that is queued, and turns its failure into a reason. */
  inTurn<Value>(work: () => Value | Promise<Value>): Promise<ArchiveReply<Value>> {
    const reply = this.queue.then(work).then(
      (value) => ({ ok: true, value }) as const,
      (error: unknown) => ({ ok: false, reason: this.explain(error) }) as const,
    )
    this.queue = reply
    return reply
  }

  private explain(error: unknown): string {
    if (error instanceof Problem) return error.message
    if (!isDamage(error))
      return causeOf(error).replace(/^[a-z].*/s, (cause) => `That could not be done: ${cause}.`)
    this.table.storage.setHistoryAside()
    this.table.rereadHistory()
    return this.table.storage.recovery?.message ?? 'The history is damaged.'
  }
}
