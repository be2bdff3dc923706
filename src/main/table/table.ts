import type { Page } from '../../protocol/bridge'
import type { Reply } from '../../protocol/commands'
import type { HostView } from '../../protocol/host-view'
import type { SlipView } from '../../protocol/slip-view'
import type { TableView } from '../../protocol/table-view'
import { applyInterruption, applyLaunch, applyMessage, applyTime } from '../../rules/apply'
import { deadlineOf, timeLeft } from '../../rules/clock'
import { newNight, newPreferences } from '../../rules/fresh'
import type { Pack } from '../../rules/packs'
import { refuse, Refusal } from '../../rules/refusal'
import type { Clock, State } from '../../rules/state'
import { hostView } from '../../rules/views/host'
import { slipView } from '../../rules/views/slip'
import { tableView } from '../../rules/views/table'
import type { Library, World } from '../../rules/world'
import { causeOf } from '../problem'
import type { Storage } from '../store/storage'
import { Audience } from './audience'
import type { Environment } from './environment'
import { Ledger } from './ledger'
import { readMessage } from './messages'

/** Ticks come every second, so a gap this long means a sleep or a jump of the system clock. */
const GAP_MS = 4000

/** Owns the game: a command is checked, ruled on, committed, and only then shown. */
export class Table {
  readonly audiences: {
    console: Audience<HostView>
    display: Audience<TableView>
    slip: Audience<SlipView>
  }

  private current: State
  library: Library
  private readonly ledger: Ledger
  private lastTick: { monotonic: number; wall: number }
  private readonly observers = new Set<() => void>()

  constructor(
    readonly storage: Storage,
    packs: Pack[],
    private readonly environment: Environment,
  ) {
    this.ledger = new Ledger(storage)
    this.library = { packs, knownPeople: [], lastNight: null }
    this.lastTick = this.readClocks()

    const saved = storage.tonight.load()
    const preferences = storage.history.preferences() ?? newPreferences()
    const night = saved?.night ?? newNight(this.world())
    const stored = { night, used: saved?.used ?? [], preferences }
    this.ledger.catchUp(stored, packs)
    this.current = applyLaunch(stored, saved?.leftMs ?? null, this.world())
    this.ledger.commit(null, this.current, this.lastTick.monotonic)
    this.readLibrary()

    const ranMs = (): number => {
      const since = this.clock()?.since ?? null
      return since === null ? 0 : Math.round(environment.monotonicMs() - since)
    }
    this.audiences = {
      display: new Audience(() => tableView(this.current, this.library.packs), ranMs),
      console: new Audience(() => hostView(this.current, this.library), ranMs),
      slip: new Audience(() => slipView(this.current)),
    }
  }

  get state(): State {
    return this.current
  }

  send(from: Page, sent: unknown): Reply {
    try {
      const message = readMessage(from, sent)
      this.keepTime()
      // Until the history has the last result, the open night must not move past it.
      this.store(() => this.ledger.catchUp(this.current, this.library.packs))
      this.commit(applyMessage(this.current, message, this.world()))
      return { ok: true }
    } catch (error) {
      if (error instanceof Refusal) return { ok: false, code: error.code, reason: error.message }
      throw error
    }
  }

  /** To be called every second, and at the deadline. */
  tick(): void {
    try {
      this.keepTime()
      const clock = this.clock()
      if (!clock || clock.since === null) return
      this.store(() => this.ledger.noteTimeLeft(timeLeft(clock, this.lastTick.monotonic)))
    } catch (error) {
      // The next tick tries again, and the host's next move is told why it cannot be kept.
      if (!(error instanceof Refusal)) throw error
    }
  }

  /** Milliseconds until the running clock reaches zero. */
  untilDeadline(): number | null {
    const deadline = deadlineOf(this.clock())
    return deadline === null ? null : deadline - this.environment.monotonicMs()
  }

  /** Calls back after every change, once the screens have been told. */
  observe(observer: () => void): void {
    this.observers.add(observer)
  }

  private clock(): Clock | null {
    return this.current.night.game?.round?.clock ?? null
  }

  private readClocks(): Table['lastTick'] {
    return { monotonic: this.environment.monotonicMs(), wall: this.environment.wallMs() }
  }

  private keepTime(): void {
    const [then, now] = [this.lastTick, this.readClocks()]
    const clock = this.clock()
    const gap = Math.max(now.monotonic - then.monotonic, Math.abs(now.wall - then.wall))
    if (clock && clock.since !== null && gap > GAP_MS) {
      this.commit(applyInterruption(this.current, timeLeft(clock, then.monotonic)))
    }
    this.lastTick = now
    this.commit(applyTime(this.current, this.world()))
  }

  private world(): World {
    const { monotonicMs, wallMs, newId, open, secret } = this.environment
    const date = new Date(wallMs()).toISOString()
    return { ...this.library, now: monotonicMs(), date, newId, open, secret }
  }

  private readLibrary(): void {
    const { history } = this.storage
    const lastNight = history.lastNight(this.current.night.id)
    this.library = { ...this.library, knownPeople: history.people(), lastNight }
  }

  private store<Result>(write: () => Result): Result {
    try {
      return write()
    } catch (error) {
      const reason = `That could not be saved: ${causeOf(error)}. Nothing is lost. Try again once that is put right.`
      return refuse(reason, 'storage')
    }
  }

  private commit(next: State): void {
    const before = this.current
    if (next === before) return
    this.store(() => this.ledger.commit(before, next, this.environment.monotonicMs()))
    this.current = next
    try {
      this.ledger.catchUp(next, this.library.packs)
    } catch {
      // The move itself is safe in the open night. The next command retries, and says why not.
    }
    if (next.night.id !== before.night.id) this.readLibrary()
    for (const audience of Object.values(this.audiences)) audience.publish()
    for (const observer of this.observers) observer()
  }
}
