import type { Translator } from '../../locales/translator'
import type { HostView } from '../../model/host-view'
import type { Text, Translated } from '../../model/message'
import { once } from '../../model/once'
import type { PhoneView } from '../../model/phone-view'
import type { SlipView } from '../../model/slip-view'
import type { State } from '../../model/state'
import type { TableView } from '../../model/table-view'
import { nightLanguage, phoneLanguage } from '../../night/languages'
import { hostView } from '../../night/views/console'
import { displayView } from '../../night/views/display'
import { phoneViews } from '../../night/views/phone'
import { slipLanguage, slipView } from '../../night/views/slip'
import type { Library } from '../../night/world'
import { Audience, type Listener } from './audience'
import type { Environment } from './environment'
import type { Screen } from './messages'

interface Source {
  readonly state: State
  readonly library: Library
}

/** What the views of one state have in common is built once, and translated once for each language. */
interface Shared extends Source {
  display: () => TableView<Text>
  phones: () => (key: string) => PhoneView<Text>
  parts: Map<Translator, Map<object, unknown>>
}

/** The audience of each screen. */
export class Screens {
  readonly display: Audience<TableView>
  readonly console: Audience<HostView>
  readonly slip: Audience<SlipView>
  private readonly phones = new Map<string, Audience<PhoneView>>()
  private latest: Shared | null = null

  constructor(
    private readonly source: Source,
    { monotonicMs, wallMs }: Environment,
  ) {
    const ranMs = (): number => {
      const { game, programme } = source.state.night
      // A break goes by the wall clock, so that it runs on through a restart.
      if (programme.break) return Math.max(0, wallMs() - Date.parse(programme.break.startedAt))
      const since = game?.round?.clock?.since ?? null
      return since === null ? 0 : Math.round(monotonicMs() - since)
    }
    this.display = this.audienceOf('display', ({ display }) => display(), ranMs)
    this.console = this.audienceOf(
      'console',
      ({ state, library, display }) => hostView(state, library, display()),
      ranMs,
    )
    this.slip = this.audienceOf('slip', ({ state, library }) => slipView(state, library))
  }

  /** The language that a screen is in just now. */
  languageOf(screen: Screen): string {
    const { state, library } = this.source
    if (typeof screen === 'object') return phoneLanguage(state.night, library, screen.phone)
    if (screen === 'slip') return slipLanguage(state, library)
    return screen === 'display' ? nightLanguage(state.night, library) : library.consoleLanguage
  }

  watchPhone(key: string, listener: Listener<PhoneView>): () => void {
    const audience =
      this.phones.get(key) ?? this.audienceOf({ phone: key }, ({ phones }) => phones()(key))
    this.phones.set(key, audience)
    const stop = audience.watch(listener)
    return () => {
      stop()
      if (!audience.listening) this.phones.delete(key)
    }
  }

  publish(): void {
    for (const audience of [this.display, this.console, this.slip, ...this.phones.values()])
      audience.publish()
  }

  private shared(): Shared {
    const { state, library } = this.source
    if (this.latest?.state !== state || this.latest.library !== library) {
      const display = once(() => displayView(state, library))
      const phones = once(() => phoneViews(state, library))
      this.latest = { state, library, display, phones, parts: new Map() }
    }
    return this.latest
  }

  private audienceOf<View>(
    screen: Screen,
    build: (shared: Shared) => View,
    ranMs?: () => number,
  ): Audience<Translated<View>> {
    const translated = (translator: Translator): Translated<View> => {
      const shared = this.shared()
      if (!shared.parts.has(translator)) shared.parts.set(translator, new Map())
      return translator.all(build(shared), shared.parts.get(translator))
    }
    return new Audience(() => this.languageOf(screen), translated, ranMs)
  }
}
