import { msg } from '@lingui/core/macro'
import pLimit from 'p-limit'
import type { ArchiveReply } from '../../model/history/archive'
import { sentences, type Text } from '../../model/text/message'
import { logError } from '../error-log'
import { translator } from '../language'
import { errorCause, isExplained } from '../problem'
import type { Runtime } from '../runtime/runtime'
import { isDamage } from '../sqlite/database'
import type { FileQueue } from './answer'
import { backUp, backupOccasion, hasSavedSomething, setDamagedHistoryAside } from './back-up'

const EDIT_PAUSE_MS = 1000

/** Queues the console's requests about the history, the packs and the backups, and routes them. */
export class Archive implements FileQueue {
  private readonly requests = pLimit(1)
  // A backup must never run during a restore or an erasure. Other requests need not wait for it.
  private readonly files = pLimit(1)
  /** Runs from the last edit until its backup is begun. */
  private backupTimer: NodeJS.Timeout | null = null
  private backupsUnderWay = 0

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
      void this.inTurn(() => backUp(runtime, 'automatic'))
    })
  }

  ask(sent: unknown): Promise<ArchiveReply> {
    // Loaded on first use, to keep it out of the launch.
    const work = async (): Promise<unknown> =>
      (await import('./answer')).answer(this.runtime, sent, this)
    return this.requests(() => this.replyOf(work))
  }

  /** Runs work on the history and its backups after all that is queued. */
  inTurn<Value>(work: () => Value | Promise<Value>): Promise<ArchiveReply<Value>> {
    return this.requests(() => this.onFiles(() => this.replyOf(work)))
  }

  /** To be called before the history is closed, so that a last edit is not left without its backup. */
  close(): void {
    const { backups, history } = this.runtime.storage
    if (!this.backupTimer && this.backupsUnderWay === 0) return
    try {
      backups?.makeNow(history.db, 'after-edit')
    } catch (error) {
      logError('backing up', error)
    }
  }

  onFiles<Value>(work: () => Promise<Value>): Promise<Value> {
    this.beginDueBackup()
    return this.files(work)
  }

  /** It waits for a pause, so that a run of edits shares one backup and is not slowed by it. */
  backUpAfterEdit(): void {
    if (!this.runtime.storage.backups) return
    this.backupTimer ??= setTimeout(() => this.beginDueBackup(), EDIT_PAUSE_MS).unref()
    this.backupTimer.refresh()
  }

  private beginDueBackup(): void {
    if (!this.backupTimer) return
    clearTimeout(this.backupTimer)
    this.backupTimer = null
    if (!this.runtime.storage.history.db.open) return
    this.backupsUnderWay += 1
    void this.files(async () => {
      await this.replyOf(() => backUp(this.runtime, 'after-edit'))
      this.backupsUnderWay -= 1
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
    if (isDamage(error)) return setDamagedHistoryAside(this.runtime)
    return sentences(msg`That could not be done.`, errorCause(error))
  }
}
