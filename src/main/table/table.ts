import type { Reply, Sender } from '../../protocol/commands'
import type { Network } from '../../protocol/host-view'
import { applyInterruption, applyLaunch, applyMessage, applyTime } from '../../rules/apply'
import { deadlineOf, timeLeft } from '../../rules/clock'
import { demoMove } from '../../rules/demo'
import type { NightRecord } from '../../rules/facts'
import { newNight, newPreferences } from '../../rules/fresh'
import type { Pack } from '../../rules/packs'
import { refuse, Refusal } from '../../rules/refusal'
import type { Clock, Night, State } from '../../rules/state'
import type { Library, World } from '../../rules/world'
import { causeOf } from '../problem'
import { ownPacks, playable } from '../store/own-packs'
import type { Storage } from '../store/storage'
import type { Environment } from './environment'
import { Ledger } from './ledger'
import { readMessage } from './messages'
import { Screens } from './screens'

/** Ticks come every second, so a gap this long means a sleep or a jump of the system clock. */
const GAP_MS = 4000

const NO_NETWORK: Network = { adapters: [], address: null, url: null, problem: null, connected: [] }

/** Owns the game: a command is checked, ruled on, committed, and only then shown. */
export class Table {
  readonly audiences: Screens
  private current: State
  private known: Library
  private readonly ledger: Ledger
  private lastTick: { monotonic: number; wall: number }
  private readonly observers = new Set<() => void>()

  constructor(
    readonly storage: Storage,
    private readonly builtInPacks: Pack[],
    private readonly environment: Environment,
  ) {
    const saved = storage.tonight.load()
    this.ledger = new Ledger(storage, saved?.guest ?? null)
    this.lastTick = this.readClocks()
    const night = saved?.night ?? newNight({ newId: environment.newId, date: this.date() })
    const preferences = storage.history.preferences() ?? newPreferences()
    this.current = { night, used: saved?.used ?? [], preferences }
    this.known = this.readLibrary(this.readPacks(), NO_NETWORK)
    this.audiences = new Screens(this, environment.monotonicMs)

    this.catchUpIfPossible()
    const launched = applyLaunch(this.current, saved?.leftMs ?? null, this.world())
    try {
      this.commit(launched)
    } catch {
      // On a full disk Parlour still opens, paused, and the first move is told why it cannot be kept.
      this.current = launched
    }
  }

  get state(): State {
    return this.current
  }

  get library(): Library {
    return this.known
  }

  night(id: string): NightRecord | null {
    return this.ledger.night(id)
  }

  send(from: Sender, sent: unknown): Reply {
    try {
      const message = readMessage(from, sent)
      this.keepTime()
      // Until the history has the last result, the open night must not move past it.
      this.store(() => this.ledger.catchUp(this.current, this.known.packs))
      this.commit(applyMessage(this.current, message, this.world(), from))
      return from === 'console'
        ? { ok: true, revision: this.audiences.console.revision }
        : { ok: true }
    } catch (error) {
      if (error instanceof Refusal) return { ok: false, code: error.code, reason: error.message }
      throw error
    }
  }

  /** To be called every second, and at the deadline. */
  tick(): void {
    try {
      this.keepTime()
      const simulated = demoMove(this.current, this.environment.open)
      if (simulated)
        this.send(simulated.from, {
          opening: this.current.night.opening,
          command: simulated.command,
        })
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

  /** Calls back after every change of state, once the screens have been told. */
  observe(observer: () => void): void {
    this.observers.add(observer)
  }

  setNetwork(network: Network): void {
    this.known = { ...this.known, network }
    this.audiences.publish()
  }

  /** For when a restored history knows tonight's people by other ids. */
  replaceNight(night: Night): void {
    this.commit({ ...this.current, night })
  }

  /** After the history has been changed from outside a game. */
  rereadHistory(): void {
    const preferences = this.storage.history.preferences() ?? this.current.preferences
    this.current = { ...this.current, preferences }
    this.ledger.forgetCopy()
    this.catchUpIfPossible()
    this.known = this.readLibrary(this.readPacks(), this.known.network)
    this.audiences.publish()
  }

  private readPacks(): Pack[] {
    return [...this.builtInPacks, ...ownPacks(this.storage.history).map(playable)]
  }

  private readLibrary(packs: Pack[], network: Network): Library {
    const { history, recovery } = this.storage
    const { id, group, stage } = this.current.night
    return {
      packs,
      network,
      recovery,
      groups: history.groups(),
      knownPeople: history.people(),
      lastNight: history.lastNight(group, id),
      ended: stage === 'ended' ? this.ledger.night(id) : null,
    }
  }

  private clock(): Clock | null {
    return this.current.night.game?.round?.clock ?? null
  }

  private date(): string {
    return new Date(this.environment.wallMs()).toISOString()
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
    if ((this.untilDeadline() ?? 1) <= 0) this.commit(applyTime(this.current, this.world()))
  }

  private world(): World {
    const { monotonicMs, newId, open, secret } = this.environment
    return { ...this.known, now: monotonicMs(), date: this.date(), newId, open, secret }
  }

  private store(write: () => void): void {
    try {
      write()
    } catch (error) {
      refuse(
        `That could not be saved: ${causeOf(error)}. Nothing is lost. Try again once that is put right.`,
        'storage',
      )
    }
  }

  private catchUpIfPossible(): void {
    try {
      this.ledger.catchUp(this.current, this.known.packs)
    } catch {
      // The move itself is safe in the open night. The next command retries, and says why not.
    }
  }

  private commit(next: State): void {
    const before = this.current
    if (next === before) return
    this.store(() => this.ledger.commit(before, next, this.environment.monotonicMs()))
    this.current = next
    this.catchUpIfPossible()
    const [was, is] = [before.night, next.night]
    const movedOn = was.id !== is.id || was.group !== is.group || was.stage !== is.stage
    if (movedOn || this.known.recovery !== this.storage.recovery) {
      this.known = this.readLibrary(this.known.packs, this.known.network)
    }
    this.audiences.publish()
    for (const observer of this.observers) observer()
  }
}
