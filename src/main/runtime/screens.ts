import { translatorFor } from '../../locales'
import type { Translator } from '../../locales/translator'
import type { HostView } from '../../model/host-view'
import type { Text, Translated } from '../../model/message'
import { once } from '../../model/once'
import type { PhoneView } from '../../model/phone-view'
import type { SlipView } from '../../model/slip-view'
import type { State } from '../../model/state'
import type { TableView } from '../../model/table-view'
import { playingPhones } from '../../night/devices/phones'
import { nightLanguage, phoneLanguage } from '../../night/languages'
import { hostView } from '../../night/views/console'
import { displayView } from '../../night/views/display'
import { phoneViews } from '../../night/views/phone'
import { slipLanguage, slipView } from '../../night/views/slip'
import type { Library } from '../../night/world'
import { Audience } from './audience'
import type { Environment } from './environment'
import type { Screen } from './messages'
import { PhoneAudiences, type BuiltView } from './phone-audiences'

interface Source {
  readonly state: State
  readonly library: Library
}

/** What the views of one state have in common is built once, and translated once for each language. */
interface Shared extends Source {
  display: () => TableView<Text>
  phones: () => (key: string) => PhoneView<Text>
  parts: Map<Translator, Map<object, unknown>>
  built: Map<string, BuiltView>
}

/** The audience of each screen. */
export class Screens {
  readonly display: Audience<TableView>
  readonly console: Audience<HostView>
  readonly slip: Audience<SlipView>
  readonly phones: PhoneAudiences
  private latest: Shared | null = null

  constructor(
    private readonly source: Source,
    { monotonicMs, wallMs, afterPaint }: Environment,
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
    this.phones = new PhoneAudiences(
      {
        viewOf: (key) => this.phoneView(key),
        playingKeys: () => playingPhones(source.state.night).map(({ key }) => key),
        round: () => source.state.night.game?.round ?? null,
        ranMs,
      },
      afterPaint,
    )
  }

  /** The language that a screen is in just now. */
  languageOf(screen: Screen): string {
    const { state, library } = this.source
    if (typeof screen === 'object') return phoneLanguage(state.night, library, screen.phone)
    if (screen === 'slip') return slipLanguage(state, library)
    return screen === 'display' ? nightLanguage(state.night, library) : library.consoleLanguage
  }

  publish(): void {
    for (const audience of [this.display, this.console, this.slip, this.phones]) audience.publish()
  }

  private phoneView(key: string): BuiltView {
    const { built, phones } = this.shared()
    const known = built.get(key)
    if (known) return known
    const language = this.languageOf({ phone: key })
    const view = this.translate(phones()(key), translatorFor(language))
    const made = { language, view, json: JSON.stringify(view) }
    built.set(key, made)
    return made
  }

  private shared(): Shared {
    const { state, library } = this.source
    if (this.latest?.state !== state || this.latest.library !== library) {
      const display = once(() => displayView(state, library))
      const phones = once(() => phoneViews(state, library))
      this.latest = { state, library, display, phones, parts: new Map(), built: new Map() }
    }
    return this.latest
  }

  private translate<View>(view: View, translator: Translator): Translated<View> {
    const { parts } = this.shared()
    if (!parts.has(translator)) parts.set(translator, new Map())
    return translator.all(view, parts.get(translator))
  }

  private audienceOf<View>(
    screen: Screen,
    build: (shared: Shared) => View,
    ranMs?: () => number,
  ): Audience<Translated<View>> {
    const translated = (translator: Translator): Translated<View> =>
      this.translate(build(this.shared()), translator)
    return new Audience(() => this.languageOf(screen), translated, ranMs)
  }
}
