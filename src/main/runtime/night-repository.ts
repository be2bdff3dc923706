import { timesLeft } from '../../engine/clock'
import { roundsAtTables } from '../../engine/table'
import type { GameFacts, NightFacts } from '../../model/history/facts'
import type { NightRecord } from '../../model/history/records'
import type { Night, State } from '../../model/night/state'
import type { Text } from '../../model/text/message'
import { describeNight } from '../../night/records/describe'
import {
  haveSameFacts,
  leavesNoTrace,
  nightFacts,
  roundsWithAnonymousVoters,
} from '../../night/records/facts'
import { tableOf } from '../../night/table'
import type { AppContext } from '../../night/world'
import { storedGames } from '../history/games'
import { ensureGroup } from '../history/groups'
import { describedNight, saveNight } from '../history/nights'
import { savePreferences, saveUsedMaterial } from '../history/preferences'
import { HistoryStore } from '../history/store'
import { translator } from '../language'
import { isDamage } from '../sqlite/database'
import { stopAbandonedGames } from './reconcile'
import type { Storage } from './storage'

/** What the history was last given. */
interface Copy {
  history: HistoryStore
  state: State
  /** The night's facts and the revealed material, as JSON. */
  facts: string
  material: string
}

/** Keeps the open night in its own file, and copies its facts to the history. Both do only what is still undone. */
export class NightRepository {
  /** Null until the first copy, and after the history has been changed from outside a game. */
  private copy: Copy | null = null
  private isLaunching = true

  /**
   * `saved` is the state as it was last stored. `record` has all of tonight's games. For a guest night that is
   * their only copy, and for any other it is there in case the history is damaged or taken away.
   */
  constructor(
    private readonly storage: Storage,
    private saved: State,
    private record: NightFacts | null,
  ) {}

  get guestFacts(): NightFacts | null {
    return this.record?.kind ? this.record : null
  }

  /** A night in words, whether or not it is one that the history keeps. */
  described(id: string, language = translator()): NightRecord<Text> | null {
    const { history } = this.storage
    const guest = this.guestFacts
    return guest?.id === id
      ? describeNight(history.catalogue, guest)
      : describedNight(history, id, language)
  }

  /** Throws, having stored nothing, if the state cannot be kept. */
  saveTonight(state: State, now: number): void {
    const [before, { night, used, preferences }] = [this.saved, state]
    if (before.preferences !== preferences) savePreferences(this.storage.history, preferences)
    if (before.night !== night || before.used !== used) {
      this.storage.tonight.save({
        night,
        timesLeft: timesLeft(night, now),
        ...(before.used !== used && { used }),
        // Once a guest night has ended, its facts live in memory alone.
        ...(night.stage === 'ended' && leavesNoTrace(night) && { guest: null }),
      })
    }
    this.saved = state
    if (this.record?.id !== night.id) this.record = null
  }

  /** Throws if the history cannot be brought up to date. */
  copyToHistory(state: State, app: AppContext): void {
    const { night, used } = state
    const before = this.copy?.history === this.storage.history ? this.copy : null
    if (before?.state.night === night && before.state.used === used) return
    if (!before || this.mustLeaveNoLog(before.state.night, night))
      this.storage.tonight.truncateLog()
    if (!before) ensureGroup(this.storage.history, night.group)
    if (this.isLaunching) stopAbandonedGames(this.storage.history, night)
    this.isLaunching = false
    if (before?.state.used === used && haveSameFacts(before.state.night, night)) {
      this.copy = { ...before, state }
      return
    }
    const record = nightFacts(tableOf(night, app))
    const facts = JSON.stringify(record)
    if (record && facts !== before?.facts) this.saveRecord(record)
    // A revealed round counts already, because a backup that is made now holds its answer.
    const revealed = roundsAtTables(night.tables).flatMap((round) =>
      round.result && night.kind !== 'demo' ? round.material : [],
    )
    const material = JSON.stringify(revealed)
    if (before?.state.used !== used || before.material !== material) {
      saveUsedMaterial(this.storage.history, [...used, ...revealed])
    }
    this.copy = { history: this.storage.history, state, facts, material }
  }

  /** Has the night copied again, after something else has changed or replaced the history. */
  forgetCopy(): void {
    this.copy = null
  }

  /** Also empties the file's log, which still holds what an erasure has just changed. */
  replaceGuestFacts(guest: NightFacts | null): void {
    if (guest && this.saved.night.stage !== 'ended') this.storage.tonight.save({ guest })
    this.record = guest ?? (this.guestFacts ? null : this.record)
    this.storage.tonight.truncateLog()
  }

  /** The write-ahead log must not keep an anonymous vote's voters, nor bring back a night that is over. */
  private mustLeaveNoLog(before: Night, after: Night): boolean {
    const signed = (night: Night): string[] =>
      roundsWithAnonymousVoters(night, this.storage.history.catalogue)
    const votersErased = signed(before).some((round) => !signed(after).includes(round))
    return votersErased || before.id !== after.id || after.stage === 'ended'
  }

  private saveRecord(record: NightFacts): void {
    const known = this.record?.id === record.id ? this.record.games : []
    const withEarlier = (earlier: GameFacts[]): NightFacts => ({
      ...record,
      games: [...earlier.filter(({ id }) => id !== record.games[0]?.id), ...record.games],
    })
    if (record.kind) {
      this.storage.tonight.save({ guest: withEarlier(known) })
      this.record = withEarlier(known)
      return
    }
    const save = (): void => {
      const stored = storedGames(this.storage.history, record.id)
      const lost = known.filter((game) => stored.every(({ id }) => id !== game.id))
      saveNight(this.storage.history, withEarlier(lost))
      this.record = withEarlier([...stored, ...lost])
    }
    try {
      save()
    } catch (error) {
      if (!isDamage(error)) throw error
      this.storage.setHistoryAside()
      save()
    }
  }
}
