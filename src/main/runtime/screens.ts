import { isSplit } from '../../engine/table'
import { translatorFor } from '../../locales'
import type { Translator } from '../../locales/translator'
import type { TraceEnvelope } from '../../model/connection/bridge'
import type { Sender } from '../../model/connection/commands'
import type { Trace } from '../../model/game/drawing'
import { MAX_TABLES } from '../../model/game/tables'
import type { Text, Translated } from '../../model/text/message'
import { range } from '../../model/util/lists'
import type { PhoneView } from '../../model/phones/view'
import type { State, TableState } from '../../model/night/state'
import type { DisplayView } from '../../model/screens/display-view'
import { once } from '../../model/util/memoize'
import { playingPhones } from '../../night/devices/phones'
import { nightLanguage } from '../../night/languages'
import { sameBesidesTables, tableIndexOfPhone, tableStateOf } from '../../night/table'
import { hostView } from '../../night/views/console'
import { displayView, followerView } from '../../night/views/display'
import { deviceLanguage, phoneViews } from '../../night/views/phone'
import { slipLanguage, slipView } from '../../night/views/slip'
import type { AppContext } from '../../night/world'
import { ViewChannel } from './view-channel'
import type { Environment } from './environment'
import type { Screen } from './messages'
import { PhoneChannels, type BuiltView } from './phone-channels'
import { RecentParts } from './recent-parts'

interface Source {
  readonly state: State
  readonly app: AppContext
}

/** What the views of one state have in common is built once, and translated once for each language. */
interface Shared extends Source {
  display: () => DisplayView<Text>
  phones: () => (key: string) => PhoneView<Text>
  built: Map<string, BuiltView>
}

/** A table's devices are told nothing of the others, so a move at one leaves the others' views as they are. */
function stillTrue(last: Shared | null, { state, app }: Source): Map<string, BuiltView> {
  const { night, preferences } = state
  const isSameRoom =
    last?.app === app &&
    last.state.preferences === preferences &&
    sameBesidesTables(last.state.night, night)
  const built = isSameRoom ? [...last.built] : []
  return new Map(
    built.filter(([, { view, table }]) => !view.remote && night.tables.includes(table)),
  )
}

/** The channel of each screen. */
export class Screens {
  readonly display: ViewChannel
  readonly console: ViewChannel
  readonly slip: ViewChannel
  readonly phones: PhoneChannels
  /** For spare screens, each of which follows one table. */
  readonly followers: ViewChannel[]
  private readonly parts = new Map<Translator, RecentParts>()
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
      // Several clocks share the start of the monotonic clock, and each says how much later its own was.
      if (isSplit(source.state.night)) return Math.round(monotonicMs())
      const since = round?.clock?.since ?? null
      return since === null ? 0 : Math.round(monotonicMs() - since)
    }
    const ranMs = (): number => ranMsAt(tableStateOf(source.state.night, null))
    this.display = this.channelOf('display', ({ display }) => display(), ranMs)
    this.console = this.channelOf(
      'console',
      ({ state, app, display }) => hostView(state, app, display()),
      ranMs,
    )
    this.followers = range(MAX_TABLES).map((index) =>
      this.channelOf('display', ({ state, app }) => followerView(state, app, index), ranMs),
    )
    this.slip = this.channelOf('slip', ({ state, app }) => slipView(state, app))
    this.phones = new PhoneChannels(
      {
        viewOf: (key) => this.phoneView(key),
        playingKeys: (table) => playingPhones(source.state.night, table).map(({ key }) => key),
        ranMs: ranMsAt,
      },
      afterPaint,
    )
  }

  /** The language that a screen is in just now. */
  languageOf(screen: Screen): string {
    const { state, app } = this.source
    if (typeof screen === 'object') return deviceLanguage(state, app, screen.phone)
    if (screen === 'slip') return slipLanguage(state, app)
    return screen === 'display' ? nightLanguage(state.night, app) : app.consoleLanguage
  }

  /** The room is watching the display, so on a laptop with few cores it is drawn before the console. */
  publish(): void {
    const displayChanged = this.display.publish()
    this.console.publish(displayChanged ? this.environment.afterPaint : undefined)
    this.slip.publish()
    for (const follower of this.followers) follower.publish()
    this.phones.publish()
  }

  /** To every screen that shows a table's drawing, except the one on which the line is being drawn. */
  relay(trace: Trace, index: number | null, from: Sender): void {
    const { night } = this.source.state
    const json = JSON.stringify({ trace } satisfies TraceEnvelope)
    const others = from === 'console' ? [] : [this.console]
    for (const channel of [this.display, ...this.followers, ...others]) channel.relay(json)
    const keys = playingPhones(night, tableStateOf(night, index)).map(({ key }) => key)
    const artist = typeof from === 'object' && from.phone
    this.phones.relay(
      json,
      keys.filter((key) => key !== artist),
    )
  }

  private phoneView(key: string): BuiltView {
    const { built, phones } = this.shared()
    const known = built.get(key)
    if (known) return known
    const language = this.languageOf({ phone: key })
    const view = this.translate(phones()(key), translatorFor(language))
    const { night } = this.source.state
    const table = tableStateOf(night, tableIndexOfPhone(night, key))
    const made = { language, view, json: JSON.stringify(view), table }
    built.set(key, made)
    return made
  }

  private shared(): Shared {
    const { state, app } = this.source
    if (this.latest?.state !== state || this.latest.app !== app) {
      const display = once(() => displayView(state, app))
      const phones = once(() => phoneViews(state, app))
      const built = stillTrue(this.latest, this.source)
      this.latest = { state, app, display, phones, built }
      for (const parts of this.parts.values()) parts.nextState()
    }
    return this.latest
  }

  private translate<View>(view: View, translator: Translator): Translated<View> {
    const { parts } = this
    if (!parts.has(translator)) parts.set(translator, new RecentParts())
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
