import { msg } from '@lingui/core/macro'
import { Catalogue } from '../../engine/catalogue'
import { timeLeft } from '../../engine/clock'
import type { GameFacts, NightFacts } from '../../model/facts'
import type { Text } from '../../model/message'
import type { NightRecord } from '../../model/records'
import type { Night, State } from '../../model/state'
import { describeNight } from '../../night/records/describe'
import { holdsAnonymousVoters, leavesNoTrace, nightFacts } from '../../night/records/facts'
import { tableOf } from '../../night/table'
import type { Library } from '../../night/world'
import { saveGame, storedGames } from '../history/games'
import { ensureGroup } from '../history/groups'
import { newestNight, saveNight, storedNight } from '../history/nights'
import { savePreferences } from '../history/preferences'
import { describedNight } from '../history/read-night'
import type { HistoryStore } from '../history/store'
import { saveUsedMaterial } from '../history/used-material'
import { translator } from '../language'
import { ifReadable, isDamage } from '../sqlite/database'
import { caughtUpWith, isBehind, withGamesStopped, withKnownPeople } from './reconcile'
import type { Storage } from './storage'

/** Writes each new state to the two files: the open night first, then its facts to the history. */
export class Ledger {
  /** The record that the history was last given, as JSON. */
  private copiedJson: string | null = null
  private copiedUsed: { used: string[]; revealed: string[] | null } | null = null
  /** Work that a full disk or a crash may have left undone. */
  private historyIsBehind = true
  private mustTruncateLog = true

  /** Tonight's games as they were last saved, in case the history is damaged or taken away. */
  private savedGames: { night: string; games: GameFacts[] } | null = null
  private history: HistoryStore | null = null
  /** Interrupted games that the history still has as being played. */
  private stopped: NightFacts | null = null

  /**
   * `committed` is the state as it was last stored. `guest` holds a guest night's facts: once that night
   * has ended they live in memory alone.
   */
  constructor(
    private readonly storage: Storage,
    private readonly catalogue: Catalogue,
    private committed: State,
    private guest: NightFacts | null,
  ) {}

  /** The stored night, brought up to date if a kill or a lost log has left the history ahead of it. */
  reopen(): Night {
    const { history } = this.storage
    const night = withKnownPeople(this.committed.night, history)
    const latest = ifReadable(() => newestNight(history))
    if (latest && latest.id !== night.id) this.stopped = withGamesStopped(latest)
    const stored = ifReadable(() => storedNight(history, night.id))
    if (stored && latest && stored.id !== latest.id && night.stage !== 'ended') {
      this.storage.report(
        msg`The open night’s file was older than the history. Every finished round is safe, and a new night has begun.`,
      )
      return { ...night, stage: 'ended', game: null }
    }
    if (!stored || !isBehind(night, stored)) return night
    this.storage.report(
      msg`The open night’s file was older than the history. Every finished round is safe, but the game that was in play cannot go on. Check the names and “I am playing too”, then choose a game.`,
    )
    this.stopped = withGamesStopped(stored)
    return caughtUpWith(night, stored)
  }

  /** A night in words, whether or not it is one that the history keeps. */
  night(id: string, language = translator()): NightRecord | null {
    return language.all(this.described(id, language))
  }

  /** The same, for views, which are translated for each audience. */
  described(id: string, language = translator()): NightRecord<Text> | null {
    if (this.guest?.id === id) return describeNight(this.catalogue, this.guest)
    return describedNight(this.storage.history, id, language, this.catalogue)
  }

  /** Throws, having stored nothing, if the state cannot be kept. */
  commit(after: State, now: number): void {
    this.storage.keepOnDisk()
    const [before, { tonight, history }] = [this.committed, this.storage]
    const { night, used, preferences } = after
    if (before.preferences !== preferences) savePreferences(history, preferences)
    if (before.night === night && before.used === used) {
      this.committed = after
      return
    }
    const clock = night.game?.round?.clock
    const erasing = night.stage === 'ended' && leavesNoTrace(night)
    tonight.save({
      night,
      leftMs: clock ? timeLeft(clock, now) : null,
      ...(before.used === used ? {} : { used }),
      ...(erasing ? { guest: null } : {}),
    })
    this.committed = after
    this.historyIsBehind = true
    if (this.guest?.id !== night.id) this.guest = null
    const votersErased =
      holdsAnonymousVoters(before.night, this.catalogue) &&
      !holdsAnonymousVoters(night, this.catalogue)
    if (before.night.id !== night.id) this.savedGames = null
    // Otherwise a lost write-ahead log could bring back a night that is over.
    const nightIsOver = before.night.id !== night.id || night.stage === 'ended'
    if (nightIsOver || votersErased) this.mustTruncateLog = true
  }

  noteTimeLeft(leftMs: number): void {
    this.storage.tonight.save({ leftMs })
  }

  /** Saves to the history whatever it lacks of the open night. */
  catchUp({ night, used }: State, library: Library): void {
    this.storage.keepOnDisk()
    if (this.history !== this.storage.history) this.forgetCopy()
    this.history = this.storage.history
    this.saveStopped()
    if (this.mustTruncateLog) this.storage.tonight.truncateLog()
    this.mustTruncateLog = false
    if (!this.historyIsBehind) return
    if (this.copiedJson === null) ensureGroup(this.storage.history, night.group)
    const record = nightFacts(tableOf(night, library))
    const json = JSON.stringify(record)
    if (record && json !== this.copiedJson) {
      if (leavesNoTrace(night)) this.keepAsGuest(record)
      else this.keepInHistory(record)
    }
    this.copyUsedMaterial(night, used)
    this.copiedJson = json
    this.historyIsBehind = false
  }

  /** Has the night saved again, after something else has changed or replaced the history. */
  forgetCopy(): void {
    this.copiedJson = null
    this.copiedUsed = null
    this.historyIsBehind = true
    // Otherwise a lost write-ahead log could bring back a name from before this change.
    this.mustTruncateLog = true
  }

  get guestFacts(): NightFacts | null {
    return this.guest
  }

  /** Also empties the file's log, which still holds what an erasure has just changed. */
  replaceGuestFacts(guest: NightFacts | null): void {
    if (guest && this.committed.night.stage !== 'ended') this.storage.tonight.save({ guest })
    this.guest = guest
    this.storage.tonight.truncateLog()
  }

  /** A revealed round counts already, because a backup that is made now holds its answer. */
  private copyUsedMaterial({ game, kind }: Night, used: string[]): void {
    const revealed = game?.round?.result && kind !== 'demo' ? game.round.material : null
    if (this.copiedUsed?.used === used && this.copiedUsed.revealed === revealed) return
    saveUsedMaterial(this.storage.history, [...used, ...(revealed ?? [])])
    this.copiedUsed = { used, revealed }
  }

  private saveStopped(): void {
    const { stopped, storage } = this
    if (stopped?.games.length) {
      storage.history.inTransaction(() => {
        for (const game of stopped.games) saveGame(storage.history, stopped.id, game)
      })
    }
    this.stopped = null
  }

  private keepAsGuest(record: NightFacts): void {
    const earlier = this.guest?.games.filter(({ id }) => id !== record.games[0]?.id) ?? []
    const guest = { ...record, games: [...earlier, ...record.games] }
    this.storage.tonight.save({ guest })
    this.guest = guest
  }

  private keepInHistory(record: NightFacts): void {
    try {
      this.saveWithEarlierGames(record)
    } catch (error) {
      if (!isDamage(error)) throw error
      this.storage.setHistoryAside()
      this.saveWithEarlierGames(record)
    }
  }

  private saveWithEarlierGames(record: NightFacts): void {
    const { history } = this.storage
    const stored = storedGames(history, record.id)
    const saved = this.savedGames?.night === record.id ? this.savedGames.games : []
    const lost = saved.filter((game) => stored.every(({ id }) => id !== game.id))
    saveNight(history, { ...record, games: [...lost, ...record.games] })
    const earlierGames = [...stored, ...lost].filter(({ id }) => id !== record.games[0]?.id)
    this.savedGames = { night: record.id, games: [...earlierGames, ...record.games] }
  }
}
