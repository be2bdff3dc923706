import { timeLeft } from '../../rules/clock'
import type { Pack } from '../../rules/packs'
import { holdsAnonymousVoters, recordOf } from '../../rules/records'
import type { State } from '../../rules/state'
import type { Storage } from '../store/storage'

/** Writes each new state to the two files: the open night first, then its facts to the history. */
export class Ledger {
  private copied: string | null = null
  /** Work that a full disk or a crash may have left undone. */
  private behind = true
  private mustScrub = true

  constructor(private readonly storage: Storage) {}

  /** Throws, having stored nothing, if the state cannot be kept. */
  commit(before: State | null, after: State, now: number): void {
    const { tonight, history } = this.storage
    if (before && before.preferences !== after.preferences)
      history.savePreferences(after.preferences)
    if (before?.night === after.night && before.used === after.used) return
    const clock = after.night.game?.round?.clock
    tonight.save({
      night: after.night,
      leftMs: clock ? timeLeft(clock, now) : null,
      ...(before?.used === after.used ? {} : { used: after.used }),
    })
    this.behind = true
    if (before && holdsAnonymousVoters(before.night) && !holdsAnonymousVoters(after.night)) {
      this.mustScrub = true
    }
  }

  noteTimeLeft(leftMs: number): void {
    this.storage.tonight.save({ leftMs })
  }

  /** Brings the history level with the open night. True if that changed it. */
  catchUp({ night }: State, packs: Pack[]): boolean {
    if (this.mustScrub) this.storage.tonight.scrub()
    this.mustScrub = false
    if (!this.behind) return false
    const record = recordOf(night, packs)
    const json = JSON.stringify(record)
    const changed = record !== null && json !== this.copied
    if (changed) this.storage.history.saveNight(record)
    this.copied = json
    this.behind = false
    return changed
  }
}
