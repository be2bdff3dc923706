import { msg } from '@lingui/core/macro'
import { deadlineOf, timesLeft } from '../../engine/clock'
import { translatorFor } from '../../locales'
import {
  isUrgent,
  type Command,
  type CommandMessage,
  type CommandOf,
  type Reply,
  type Sender,
} from '../../model/connection/commands'
import { Refusal, refuse } from '../../model/connection/refusal'
import { lineId } from '../../model/game/drawing'
import type { NightRecord } from '../../model/history/records'
import type { State } from '../../model/night/state'
import type { Pack } from '../../model/packs/packs'
import type { Network } from '../../model/screens/host-view'
import { sentences, type Text } from '../../model/text/message'
import { localDay } from '../../model/util/dates'
import { applyLaunch, applyMessage, refusalAfter, tableMeant } from '../../night/apply'
import { demoMove } from '../../night/demo'
import { newNight, newPreferences } from '../../night/new-night'
import { tableOf } from '../../night/table'
import type { AppContext, World } from '../../night/world'
import type { Tonight } from '../erasure/tonight-texts'
import { logError } from '../error-log'
import { storedPreferences } from '../history/preferences'
import { setConsoleLanguage, systemLanguage, translator } from '../language'
import { playablePacks } from '../packs/convert'
import { errorCause } from '../problem'
import { needsRereading, readFromHistory } from './app-context'
import type { Environment } from './environment'
import { checkMessage, type Screen } from './messages'
import { NightRepository } from './night-repository'
import { reopenNight, withHistorysMaterial, withKnownPeople } from './reconcile'
import { Screens } from './screens'
import type { Storage } from './storage'
import { Timekeeper } from './timekeeper'

const NO_NETWORK: Network = { adapters: [], address: null, url: null, problem: null, connected: [] }

/** Parlour itself, at the console's table, unless this says otherwise. */
interface Origin {
  from?: Sender
  table?: number
}

/** Ignores a refusal, such as that of a full disk, for work that is tried again later. */
function ifPossible(work: () => void): void {
  try {
    work()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

/** Null if the write went through, or else why it did not. */
function failureOf(write: () => void): Text | null {
  try {
    write()
    return null
  } catch (error) {
    logError('storing a move', error)
    return sentences(
      msg`That could not be saved.`,
      errorCause(error),
      msg`Nothing is lost. Try again once that is put right.`,
    )
  }
}

/** Owns the game: a command is checked, ruled on, committed, and only then shown. */
export class Runtime {
  readonly channels: Screens
  private current: State
  private known: AppContext
  private readonly repository: NightRepository
  private readonly timekeeper: Timekeeper
  private readonly observers = new Set<() => void>()

  constructor(
    readonly storage: Storage,
    private readonly builtInPacks: Pack[],
    private readonly environment: Environment,
  ) {
    const { tonight, history, catalogue } = storage
    const saved = tonight.load(catalogue)
    const night = saved?.night ?? newNight({ catalogue, newId: environment.newId, ...this.today() })
    const stored = {
      night,
      used: saved?.used ?? [],
      preferences: storedPreferences(history) ?? newPreferences(),
    }
    setConsoleLanguage(stored.preferences.language)
    this.timekeeper = new Timekeeper(environment)
    this.repository = new NightRepository(storage, stored, saved?.guest ?? null)
    this.current = {
      ...stored,
      night: reopenNight(night, storage),
      used: withHistorysMaterial(stored.used, history),
    }
    this.known = this.readContext(this.readPacks(), NO_NETWORK)
    this.channels = new Screens(this, environment)
    // On a full disk Parlour still opens, paused, and the first move is told why it cannot be kept.
    this.commit(applyLaunch(this.current, saved?.timesLeft ?? [], this.world()), { urgent: true })
  }

  get state(): State {
    return this.current
  }

  get app(): AppContext {
    return this.known
  }

  describedNight(id: string, language = translator()): NightRecord<Text> | null {
    return this.repository.described(id, language)
  }

  night(id: string): NightRecord | null {
    return translator().all(this.describedNight(id))
  }

  /** Carries out a command from a screen, and says whether it was accepted. */
  send(from: Screen, sent: unknown): Reply {
    let language = this.channels.languageOf(from)
    try {
      const message = checkMessage(from, sent)
      if (message.command.type === 'join') language = message.command.language ?? language
      if (message.command.type === 'trace') return this.relay(message, message.command, from)
      this.execute(message, from)
      const failure = refusalAfter(this.current, message.command, from)
      if (failure) refuse(failure)
      return from === 'console'
        ? { ok: true, revision: this.channels.console.revision }
        : { ok: true }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      return { ok: false, code: error.code, reason: translatorFor(language).text(error.reason) }
    }
  }

  /** Carries out a command that no page sent. Throws a Refusal if it cannot be done. */
  apply(command: Command, { from = 'main', table }: Origin = {}): void {
    const { stepVersion } = tableOf(this.current.night, this.known, table).state
    this.execute({ table, stepVersion, command }, from)
  }

  /** Like `apply`, for a command that nobody is waiting on. A refusal is ignored. */
  applyIfPossible(command: Command, origin?: Origin): void {
    ifPossible(() => this.apply(command, origin))
  }

  /** To be called every second, and at the deadline. */
  tick(): void {
    // The next tick tries again, and the host's next move is told why it cannot be kept.
    ifPossible(() => this.keepTime())
    this.commit(this.current, { urgent: true })
    for (const message of this.timekeeper.dueMoves())
      ifPossible(() => this.execute(message, 'main'))
    const news = this.timekeeper.news(this.current, this.known)
    if (news) this.announce(news)
    const simulated = demoMove(this.current, this.known, this.environment.open)
    if (simulated) this.applyIfPossible(simulated.command, simulated)
    const { night } = this.current
    if (night.tables.some(({ round }) => deadlineOf(round?.clock) !== null)) {
      failureOf(() =>
        this.storage.tonight.save({ timesLeft: timesLeft(night, this.environment.monotonicMs()) }),
      )
    }
  }

  /** Milliseconds until a running clock reaches zero, or else until a hands-free move is due. */
  untilDeadline(): number | null {
    const deadline = this.timekeeper.nextDeadline(this.current)
    return deadline === null ? null : deadline - this.environment.monotonicMs()
  }

  /** Calls back after every change of state, once the screens have been told. */
  observe(observer: () => void): void {
    this.observers.add(observer)
  }

  /** Changes what the screens know beside the state, and tells them. */
  announce(news: Partial<AppContext>): void {
    this.known = { ...this.known, ...news }
    this.channels.publish()
  }

  /**
   * The one way in which the state changes: it is stored, and then shown. Throws a Refusal, and changes
   * nothing, if it cannot be stored. An `urgent` state is shown all the same, and the next commit stores it.
   * So committing the present state finishes whatever a full disk has left undone.
   */
  commit(next: State, { urgent = false } = {}): void {
    const { repository, storage } = this
    const failure = failureOf(() => {
      storage.keepOnDisk()
      // Until the history has the last result, the open night must not move past it.
      if (!urgent) repository.copyToHistory(this.current, this.known)
      repository.saveTonight(next, this.environment.monotonicMs())
    })
    if (failure && !urgent) refuse(failure, 'storage')
    // The move itself is safe in the open night. The next one retries this, and reports a failure.
    failureOf(() => repository.copyToHistory(next, this.known))
    if (next !== this.current || this.known.recovery !== storage.recovery) this.show(next)
  }

  readTonight(): Tonight {
    return { ...this.current, guest: this.repository.guestFacts }
  }

  /** For an erasure, so nothing of what was there before is left in the file. */
  writeTonight({ guest, ...state }: Tonight): void {
    this.commit(state)
    this.repository.replaceGuestFacts(guest)
    // The first commit lets a failed copy to the history pass. This one retries it, and throws.
    this.commit(state)
  }

  /** After the history has been changed from outside a game. */
  rereadHistory({ keepsPacks = false } = {}): void {
    const { history } = this.storage
    const { night, used, preferences } = this.current
    this.current = {
      preferences: storedPreferences(history) ?? preferences,
      night: withKnownPeople(night, history),
      used: withHistorysMaterial(used, history),
    }
    this.repository.forgetCopy()
    this.commit(this.current, { urgent: true })
    this.announce(
      this.readContext(keepsPacks ? this.known.packs : this.readPacks(), this.known.network),
    )
  }

  private execute(message: CommandMessage, from: Sender): void {
    const urgent = isUrgent(message.command)
    if (urgent) ifPossible(() => this.keepTime())
    else this.keepTime()
    this.commit(applyMessage(this.current, message, this.world(), from), { urgent })
  }

  /** A growing line comes many times a second, so it is checked and passed on, with no commit and no new views. */
  private relay(message: CommandMessage, command: CommandOf<'trace'>, from: Sender): Reply {
    applyMessage(this.current, message, this.world(), from)
    const trace = { id: lineId(command), from: command.from, points: command.points }
    this.channels.relay(trace, tableMeant(this.current.night, message, from), from)
    return { ok: true }
  }

  private keepTime(): void {
    this.timekeeper.keepTime(this.current, this.world(), (next) => this.commit(next))
  }

  private readPacks(): Pack[] {
    const own = playablePacks(this.storage)
    // What has been counted from a list of packs is kept for as long as it is the same list.
    return own.length > 0 ? [...this.builtInPacks, ...own] : this.builtInPacks
  }

  private readContext(packs: Pack[], network: Network): AppContext {
    const { history, recovery, catalogue } = this.storage
    setConsoleLanguage(this.current.preferences.language)
    return {
      catalogue,
      packs,
      systemLanguage: systemLanguage(),
      consoleLanguage: translator().language,
      network,
      overdue: [],
      recovery,
      wallClockMs: this.environment.wallMs(),
      ...readFromHistory(history, this.repository, this.current.night),
    }
  }

  private today(): Pick<World, 'date' | 'day'> {
    const now = new Date(this.environment.wallMs())
    return { date: now.toISOString(), day: localDay(now) }
  }

  private world(): World {
    const { monotonicMs, newId, open, secret } = this.environment
    return { ...this.known, now: monotonicMs(), ...this.today(), newId, open, secret }
  }

  private show(next: State): void {
    const isStale =
      needsRereading(this.current, next) || this.known.recovery !== this.storage.recovery
    this.current = next
    if (isStale) this.known = this.readContext(this.known.packs, this.known.network)
    this.timekeeper.update(next, this.known)
    this.channels.publish()
    for (const observer of this.observers) observer()
  }
}
