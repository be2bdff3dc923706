import { msg } from '@lingui/core/macro'
import pLimit from 'p-limit'
import type { ArchiveReply } from '../../model/archive'
import { sentences, type Text } from '../../model/message'
import { backUp } from '../backups/back-up'
import { backupOccasion, hasSavedSomething } from '../backups/occasion'
import { translator } from '../language'
import { errorCause, isExplained } from '../problem'
import type { Runtime } from '../runtime/runtime'
import { isDamage } from '../sqlite/database'
import { logError } from '../error-log'
import { archiveContext } from './context'

/** Queues the console's requests about the history, the packs and the backups, and routes them. */
export class Archive {
  private readonly requests = pLimit(1)
  // A backup must never run during a restore or an erasure. Other requests need not wait for it.
  private readonly files = pLimit(1)
  private isBackupDue = false

  constructor(private readonly runtime: Runtime) {
    let backedUp = backupOccasion(runtime.state.night)
    let { preferences } = runtime.state
    runtime.observe(() => {
      const { state } = runtime
      if (hasSavedSomething(preferences, state.preferences)) this.backUpAfterEdit()
      preferences = state.preferences
      const occasion = backupOccasion(state.night)
      if (occasion === null || occasion === backedUp) return
      backedUp = occasion
      void this.inTurn(() => backUp(archiveContext(runtime), 'automatic'))
    })
  }

  ask(sent: unknown): Promise<ArchiveReply> {
    const files = { inTurn: this.files, backUpAfterEdit: () => this.backUpAfterEdit() }
    // Loaded on first use, to keep it out of the launch.
    const work = async (): Promise<unknown> =>
      (await import('./answer')).answer(this.runtime, sent, files)
    return this.requests(() => this.replyOf(work))
  }

  /** Runs work on the history and its backups after all that is queued. */
  inTurn<Value>(work: () => Value | Promise<Value>): Promise<ArchiveReply<Value>> {
    return this.requests(() => this.files(() => this.replyOf(work)))
  }

  /** Edits that come while one backup is waiting to be made share it. */
  private backUpAfterEdit(): void {
    if (this.isBackupDue || !this.runtime.storage.backups) return
    this.isBackupDue = true
    void this.files(() => {
      this.isBackupDue = false
      return this.replyOf(() => backUp(archiveContext(this.runtime), 'after-edit'))
    })
  }

  /** Turns a failure into a reason. */
  private async replyOf<Value>(work: () => Value | Promise<Value>): Promise<ArchiveReply<Value>> {
    try {
      return { ok: true, value: await work() }
    } catch (error) {
      return { ok: false, reason: translator().text(this.handleFailure(error)) }
    }
  }

  private handleFailure(error: unknown): Text {
    if (isExplained(error)) return error.reason
    logError('using the history', error)
    if (isDamage(error)) return archiveContext(this.runtime).setDamagedHistoryAside()
    return sentences(msg`That could not be done.`, errorCause(error))
  }
}
