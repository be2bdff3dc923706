import { timeLeft } from '../../rules/clock'
import type { NightRecord } from '../../rules/facts'
import { told } from '../../rules/names'
import type { Pack } from '../../rules/packs'
import { holdsAnonymousVoters, leavesNoTrace, recordOf } from '../../rules/records'
import type { State } from '../../rules/state'
import { isDamage } from '../store/database'
import type { Storage } from '../store/storage'

/** Writes each new state to the two files: the open night first, then its facts to the history. */
export class Ledger {
  private copied: string | null = null
  /** Work that a full disk or a crash may have left undone. */
  private behind = true
  private mustScrub = true

  /** `guest` holds a guest night's facts. Once that night has ended they live in memory alone. */
  constructor(
    private readonly storage: Storage,
    private guest: NightRecord | null,
  ) {}

  /** A night's facts, whether or not it is one that the history keeps. */
  night(id: string): NightRecord | null {
    return this.guest?.id === id ? told(this.guest) : this.storage.history.night(id)
  }

  /** Throws, having stored nothing, if the state cannot be kept. */
  commit(before: State, after: State, now: number): void {
    const { tonight, history } = this.storage
    const { night, used, preferences } = after
    if (before.preferences !== preferences) history.savePreferences(preferences)
    if (before.night === night && before.used === used) return
    const clock = night.game?.round?.clock
    const erasing = night.stage === 'ended' && leavesNoTrace(night)
    tonight.save({
      night,
      leftMs: clock ? timeLeft(clock, now) : null,
      ...(before.used === used ? {} : { used }),
      ...(erasing ? { guest: null } : {}),
    })
    this.behind = true
    if (this.guest?.id !== night.id) this.guest = null
    const votersErased = holdsAnonymousVoters(before.night) && !holdsAnonymousVoters(night)
    if (erasing || votersErased) this.mustScrub = true
  }

  noteTimeLeft(leftMs: number): void {
    this.storage.tonight.save({ leftMs })
  }

  /** Brings the history level with the open night. */
  catchUp({ night }: State, packs: Pack[]): void {
    if (this.mustScrub) this.storage.tonight.scrub()
    this.mustScrub = false
    if (!this.behind) return
    const record = recordOf(night, packs)
    const json = JSON.stringify(record)
    if (record && json !== this.copied) {
      if (leavesNoTrace(night)) this.keepAsGuest(record)
      else this.keepInHistory(record)
    }
    this.copied = json
    this.behind = false
  }

  /** After the history has been swapped or changed under it. */
  forgetCopy(): void {
    this.copied = null
    this.behind = true
  }

  private keepAsGuest(record: NightRecord): void {
    const earlier = this.guest?.games.filter(({ id }) => id !== record.games[0]?.id) ?? []
    const guest = { ...record, games: [...earlier, ...record.games] }
    this.storage.tonight.save({ guest })
    this.guest = guest
  }

  private keepInHistory(record: NightRecord): void {
    try {
      this.storage.history.saveNight(record)
    } catch (error) {
      if (!isDamage(error)) throw error
      this.storage.setHistoryAside()
      this.storage.history.saveNight(record)
    }
  }
}
