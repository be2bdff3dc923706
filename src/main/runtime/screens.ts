import { translatorFor } from '../../locales'
import type { Translator } from '../../locales/translator'
import type { Text, Translated } from '../../model/text/message'
import { at } from '../../model/util/lists'
import type { PhoneView } from '../../model/phones/view'
import type { State, TableState } from '../../model/night/state'
import type { DisplayView } from '../../model/screens/display-view'
import { once } from '../../model/util/memoize'
import { playingPhones } from '../../night/devices/phones'
import { nightLanguage, phoneLanguage } from '../../night/languages'
import { tableIndexOfPhone, tableOf } from '../../night/table'
import { hostView } from '../../night/views/console'
import { displayView } from '../../night/views/display'
import { phoneViews } from '../../night/views/phone'
import { slipLanguage, slipView } from '../../night/views/slip'
import type { AppContext } from '../../night/world'
import { ViewChannel } from './view-channel'
import type { Environment } from './environment'
import type { Screen } from './messages'
import { PhoneChannels, type BuiltView } from './phone-channels'

interface Source {
  readonly state: State
  readonly app: AppContext
}

/** What the views of one state have in common is built once, and translated once for each language. */
interface Shared extends Source {
  display: () => DisplayView<Text>
  phones: () => (key: string) => PhoneView<Text>
  parts: Map<Translator, Map<object, unknown>>
  built: Map<string, BuiltView>
}

/** The channel of each screen. */
export class Screens {
  readonly display: ViewChannel
  readonly console: ViewChannel
  readonly slip: ViewChannel
  readonly phones: PhoneChannels
  private latest: Shared | null = null

  constructor(
    private readonly source: Source,
    private readonly environment: Environment,
  ) {
    const { monotonicMs, wallMs, afterPaint } = environment
    const ranMsAt = ({ round }: TableState): number => {
      const pause = source.state.night.programme.break
      // A break goes by the wall clock, so that it runs on through a restart.
      if (pause) return Math.max(0, wallMs() - Date.parse(pause.startedAt))
      const since = round?.clock?.since ?? null
      return since === null ? 0 : Math.round(monotonicMs() - since)
    }
    const ranMs = (): number => ranMsAt(tableOf(source.state.night, source.app).state)
    this.display = this.channelOf('display', ({ display }) => display(), ranMs)
    this.console = this.channelOf(
      'console',
      ({ state, app, display }) => hostView(state, app, display()),
      ranMs,
    )
    this.slip = this.channelOf('slip', ({ state, app }) => slipView(state, app))
    this.phones = new PhoneChannels(
      {
        viewOf: (key) => this.phoneView(key),
        tableOf: (key) => at(source.state.night.tables, tableIndexOfPhone(source.state.night, key)),
        playingKeys: (table) => playingPhones(source.state.night, table).map(({ key }) => key),
        ranMs: ranMsAt,
      },
      afterPaint,
    )
  }

  /** The language that a screen is in just now. */
  languageOf(screen: Screen): string {
    const { state, app } = this.source
    if (typeof screen === 'object') return phoneLanguage(state.night, app, screen.phone)
    if (screen === 'slip') return slipLanguage(state, app)
    return screen === 'display' ? nightLanguage(state.night, app) : app.consoleLanguage
  }

  /** The room is watching the display, so on a laptop with few cores it is drawn before the console. */
  publish(): void {
    const displayChanged = this.display.publish()
    this.console.publish(displayChanged ? this.environment.afterPaint : undefined)
    this.slip.publish()
    this.phones.publish()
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
    const { state, app } = this.source
    if (this.latest?.state !== state || this.latest.app !== app) {
      const display = once(() => displayView(state, app))
      const phones = once(() => phoneViews(state, app))
      this.latest = { state, app, display, phones, parts: new Map(), built: new Map() }
    }
    return this.latest
  }

  private translate<View>(view: View, translator: Translator): Translated<View> {
    const { parts } = this.shared()
    if (!parts.has(translator)) parts.set(translator, new Map())
    return translator.all(view, parts.get(translator))
  }

  private channelOf(
    screen: Screen,
    build: (shared: Shared) => unknown,
    ranMs?: () => number,
  ): ViewChannel {
    const translated = (translator: Translator): unknown =>
      this.translate(build(this.shared()), translator)
    return new ViewChannel(() => this.languageOf(screen), translated, ranMs)
  }
}
