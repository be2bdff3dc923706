import { msg } from '@lingui/core/macro'
import { sentences } from '../../model/message'
import { translatorFor } from '../../locales'
import type { Translator } from '../../locales/translator'
import {
  isUrgent,
  type CommandMessage,
  type HostCommand,
  type Reply,
  type Sender,
} from '../../model/commands'
import type { Network } from '../../model/host-view'
import type { Pack } from '../../model/packs'
import type { NightRecord } from '../../model/records'
import { Refusal, refuse } from '../../model/refusal'
import type { Night, State } from '../../model/state'
import { applyLaunch, applyMessage, refusalAfter } from '../../night/apply'
import { demoMove } from '../../night/demo'
import { newNight, newPreferences } from '../../night/new-night'
import type { Library, World } from '../../night/world'
import { localDay } from '../../model/dates'
import type { Tonight } from '../erasure/tonight-texts'
import { storedPreferences } from '../history/preferences'
import { setConsoleLanguage, systemLanguage, translator } from '../language'
import { playablePacks } from '../packs/convert'
import { errorCause } from '../problem'
import { logError } from '../error-log'
import type { Environment } from './environment'
import { Ledger } from './ledger'
import { needsRereading, readFromHistory } from './library'
import { checkMessage, type Screen } from './messages'
import { withHistorysMaterial, withKnownPeople } from './reconcile'
import { Screens } from './screens'
import type { Storage } from './storage'
import { Timekeeper } from './timekeeper'

const NO_NETWORK: Network = { adapters: [], address: null, url: null, problem: null, connected: [] }

/** Ignores a refusal, such as that of a full disk, for work that is tried again later. */
function ifPossible(work: () => void): void {
  try {
    work()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

/** Owns the game: a command is checked, ruled on, committed, and only then shown. */
export class Runtime {
  readonly audiences: Screens
  private current: State
  private known: Library
  private readonly ledger: Ledger
  private readonly timekeeper: Timekeeper
  private readonly observers = new Set<() => void>()

  constructor(
    readonly storage: Storage,
    private readonly builtIn: Pick<Library, 'catalogue' | 'packs'>,
    private readonly environment: Environment,
  ) {
    const { catalogue } = builtIn
    const saved = storage.tonight.load(catalogue)
    this.timekeeper = new Timekeeper(
      {
        state: () => this.current,
        library: () => this.known,
        world: () => this.world(),
        commit: (next) => this.commit(next),
        applyIfPossible: (command) => this.applyIfPossible(command),
        announce: (news) => this.announce(news),
      },
      environment,
    )
    const night = saved?.night ?? newNight({ catalogue, newId: environment.newId, ...this.today() })
    const preferences = storedPreferences(storage.history) ?? newPreferences()
    setConsoleLanguage(preferences.language)
    const stored = { night, used: saved?.used ?? [], preferences }
    this.ledger = new Ledger(storage, catalogue, stored, saved?.guest ?? null)
    this.current = {
      ...stored,
      night: this.ledger.reopen(),
      used: withHistorysMaterial(stored.used, storage.history),
    }
    this.known = this.readLibrary(this.readPacks(), NO_NETWORK)
    this.audiences = new Screens(this, environment)
    this.catchUpIfPossible()
    // On a full disk Parlour still opens, paused, and the first move is told why it cannot be kept.
    this.commitRegardless(applyLaunch(this.current, saved?.leftMs ?? null, this.world()))
  }

  get state(): State {
    return this.current
  }

  get library(): Library {
    return this.known
  }

  night(id: string, language?: Translator): NightRecord | null {
    return this.ledger.night(id, language)
  }

  /** Carries out a command from a screen, and says whether it was accepted. */
  send(from: Screen, sent: unknown): Reply {
    let language = this.audiences.languageOf(from)
    try {
      const message = checkMessage(from, sent)
      if (message.command.type === 'join') language = message.command.language ?? language
      this.execute(message, from)
      const failure = refusalAfter(this.current, message.command, from)
      if (failure) refuse(failure)
      return from === 'console'
        ? { ok: true, revision: this.audiences.console.revision }
        : { ok: true }
    } catch (error) {
      if (error instanceof Refusal)
        return { ok: false, code: error.code, reason: translatorFor(language).text(error.reason) }
      throw error
    }
  }

  /** Carries out one of main's own commands. Throws a Refusal if it cannot be done. */
  apply(command: HostCommand): void {
    this.execute({ opening: this.current.night.opening, command }, 'main')
  }

  /** Like `apply`, for a command that nobody is waiting on. A refusal is ignored. */
  applyIfPossible(command: HostCommand): void {
    ifPossible(() => this.apply(command))
  }

  /** To be called every second, and at the deadline. */
  tick(): void {
    // The next tick tries again, and the host's next move is told why it cannot be kept.
    ifPossible(() => {
      this.timekeeper.keepTime()
      this.keepStored()
      this.timekeeper.keepPace()
      this.timekeeper.keepForecastFresh()
      const simulated = demoMove(this.current, this.known, this.environment.open)
      if (simulated) {
        const message = { opening: this.current.night.opening, command: simulated.command }
        ifPossible(() => this.execute(message, simulated.from))
      }
      const leftMs = this.timekeeper.timeLeft()
      if (leftMs !== null) this.store(() => this.ledger.noteTimeLeft(leftMs))
    })
  }

  /** Milliseconds until the running clock reaches zero, or else until a hands-free move is due. */
  untilDeadline(): number | null {
    const deadline = this.timekeeper.nextDeadline()
    return deadline === null ? null : deadline - this.environment.monotonicMs()
  }

  /** Calls back after every change of state, once the screens have been told. */
  observe(observer: () => void): void {
    this.observers.add(observer)
  }

  setNetwork(network: Network): void {
    this.announce({ network })
  }

  /** For when one of tonight's people turns out to be someone else in the history. */
  replaceNight(night: Night): void {
    this.commit({ ...this.current, night })
  }

  readTonight(): Tonight {
    return { ...this.current, guest: this.ledger.guestFacts }
  }

  /** For an erasure, so nothing of what was there before is left in the file. */
  writeTonight({ guest, ...state }: Tonight): void {
    this.commit(state)
    this.ledger.replaceGuestFacts(guest)
    this.catchUp()
  }

  /** Saves all of tonight to the history, or refuses. To be called before any edit of the history. */
  catchUp(): void {
    this.store(() => this.ledger.catchUp(this.current, this.known))
  }

  /** After the history has been changed from outside a game. */
  rereadHistory({ keepsPacks = false } = {}): void {
    const { history } = this.storage
    const preferences = storedPreferences(history) ?? this.current.preferences
    this.current = {
      ...this.current,
      preferences,
      night: withKnownPeople(this.current.night, history),
      used: withHistorysMaterial(this.current.used, history),
    }
    this.ledger.forgetCopy()
    ifPossible(() => this.keepStored())
    this.catchUpIfPossible()
    const packs = keepsPacks ? this.known.packs : this.readPacks()
    this.known = this.readLibrary(packs, this.known.network)
    this.audiences.publish()
  }

  private execute(message: CommandMessage, from: Sender): void {
    if (isUrgent(message.command)) {
      ifPossible(() => this.timekeeper.keepTime())
      this.commitRegardless(applyMessage(this.current, message, this.world(), from))
    } else {
      this.timekeeper.keepTime()
      // Until the history has the last result, the open night must not move past it.
      this.catchUp()
      this.commit(applyMessage(this.current, message, this.world(), from))
    }
  }

  private readPacks(): Pack[] {
    const own = playablePacks(this.storage)
    // What has been counted from a list of packs is kept for as long as it is the same list.
    return own.length > 0 ? [...this.builtIn.packs, ...own] : this.builtIn.packs
  }

  private readLibrary(packs: Pack[], network: Network): Library {
    const { history, recovery } = this.storage
    setConsoleLanguage(this.current.preferences.language)
    return {
      catalogue: this.builtIn.catalogue,
      packs,
      systemLanguage: systemLanguage(),
      consoleLanguage: translator().language,
      network,
      overdue: null,
      recovery,
      lately: this.environment.wallMs(),
      ...readFromHistory(history, this.ledger, this.current.night),
    }
  }

  private today(): Pick<World, 'date' | 'day'> {
    const now = new Date(this.environment.wallMs())
    return { date: now.toISOString(), day: localDay(now) }
  }

  private announce(news: Partial<Library>): void {
    this.known = { ...this.known, ...news }
    this.audiences.publish()
  }

  private world(): World {
    const { monotonicMs, newId, open, secret } = this.environment
    return { ...this.known, now: monotonicMs(), ...this.today(), newId, open, secret }
  }

  private store(write: () => void): void {
    try {
      write()
    } catch (error) {
      logError('storing a move', error)
      refuse(
        sentences(
          msg`That could not be saved.`,
          errorCause(error),
          msg`Nothing is lost. Try again once that is put right.`,
        ),
        'storage',
      )
    }
  }

  /** The move itself is safe in the open night. The next command retries, and reports a failure. */
  private catchUpIfPossible(): void {
    ifPossible(() => this.catchUp())
  }

  /** Retries a save that failed on a full disk, and rewrites files that have been removed. */
  private keepStored(): void {
    this.store(() => this.ledger.commit(this.current, this.environment.monotonicMs()))
    if (this.known.recovery !== this.storage.recovery) this.show(this.current)
  }

  private commit(next: State): void {
    if (next === this.current) return
    this.store(() => this.ledger.commit(next, this.environment.monotonicMs()))
    this.show(next)
  }

  private commitRegardless(next: State): void {
    ifPossible(() => this.commit(next))
    if (next !== this.current) this.show(next)
  }

  private show(next: State): void {
    const [before, after] = [this.current.night, next.night]
    const changesLanguage = this.current.preferences.language !== next.preferences.language
    this.current = next
    this.catchUpIfPossible()
    if (
      changesLanguage ||
      needsRereading(before, after) ||
      this.known.recovery !== this.storage.recovery
    ) {
      this.known = this.readLibrary(this.known.packs, this.known.network)
    }
    this.timekeeper.pacer.update(next, this.known, this.environment.monotonicMs())
    this.audiences.publish()
    for (const observer of this.observers) observer()
  }
}
