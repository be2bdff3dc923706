import { translatorFor } from '../../src/locales'
import { readNight } from '../../src/main/history/nights'
import { loadBuiltInPacks } from '../../src/main/packs/built-in'
import { Runtime } from '../../src/main/runtime/runtime'
import { builtInCatalogue } from '../../src/main/catalogue'
import { Storage } from '../../src/main/runtime/storage'
import { packSchema } from '../../src/model/packs/packs'
import { tableIndexOfPhone, tableOf, tableStateOf } from '../../src/night/table'
import { hostView } from '../../src/night/views/console'
import { displayView } from '../../src/night/views/display'
import { phoneViews } from '../../src/night/views/phone'
import { slipView } from '../../src/night/views/slip'
import { phonesNeeded, playersFor } from './catalogue'
import { connectSharedDevice, pairRemote, seatPhone } from './phones'
import { seeded } from './seeded'

export const packs = loadBuiltInPacks('resources/packs')
export const ownPack = (id, words) => packSchema.parse({ id, name: id, own: true, words })
export const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZΓΔΘΛΞΠΣΦ']
export const seatOf = (letter) => LETTERS.indexOf(letter)

/** A real runtime on real SQLite, with a clock and dice that the test holds. */
export class Session {
  now = 0
  wall = Date.parse('2026-03-14T19:00:00Z')
  phones = []
  sharedDevices = []
  onRestart = () => undefined
  /** The last view of each screen that a test is watching, which spares building it a second time. */
  sent = new Map()

  constructor({
    seed = 1,
    secret = seeded(seed + 1000),
    catalogue = builtInCatalogue,
    storage = new Storage(null, catalogue),
    afterPaint = (work) => work(),
    builtIn = packs,
    ownPacks = [],
  } = {}) {
    let ids = 0
    this.packs = ownPacks.length > 0 ? [...builtIn, ...ownPacks] : builtIn
    this.storage = storage

    this.environment = {
      monotonicMs: () => this.now,
      wallMs: () => this.wall,
      newId: () => `id-${seed}-${(ids += 1)}`,
      open: seeded(seed),
      secret,
      afterPaint,
    }
    this.runtime = new Runtime(storage, this.packs, this.environment)
  }

  restart() {
    this.now = 0
    this.sent.clear()
    this.runtime = new Runtime(this.storage, this.packs, this.environment)
    this.onRestart()
  }

  get state() {
    return this.runtime.state
  }

  get game() {
    return this.state.night.game
  }

  get round() {
    return tableStateOf(this.state.night, this.state.night.devices.console.table).round
  }

  get stepVersion() {
    return this.table.state.stepVersion
  }

  get host() {
    if (this.sent.has('console')) return this.sent.get('console')
    const { app } = this.runtime
    if (this.viewed?.state !== this.state || this.viewed.app !== app) {
      this.viewed = { state: this.state, app, view: this.view(hostView, 'console') }
    }
    return this.viewed.view
  }

  get display() {
    return this.view(displayView, 'display')
  }

  get slip() {
    return this.sent.get('slip') ?? this.view(slipView, 'slip')
  }

  phoneView({ phone }) {
    return (
      this.sent.get(phone) ?? this.view((state, app) => phoneViews(state, app)(phone), { phone })
    )
  }

  view(build, screen = 'console') {
    return translatorFor(this.runtime.channels.languageOf(screen)).all(
      build(this.state, this.runtime.app),
    )
  }

  get table() {
    return tableOf(this.state.night, this.runtime.app)
  }

  /** Tonight as the history holds it. */
  get record() {
    return readNight(this.storage.history, this.state.night.id)
  }

  try(command, from = 'console') {
    const { night } = this.state
    const at = from.phone ? tableIndexOfPhone(night, from.phone) : night.devices.console.table
    return this.runtime.send(from, { stepVersion: tableStateOf(night, at).stepVersion, command })
  }

  do(command, from = 'console') {
    const reply = this.try(typeof command === 'string' ? { type: command } : command, from)
    if (!reply.ok) throw new Error(`${JSON.stringify(command)} was refused: ${reply.reason}`)
    return this
  }

  /** Lets time pass as the heartbeat would: a tick each second, and one at each deadline. */
  wait(ms) {
    for (let left = ms; left > 0;) {
      const step = Math.max(1, Math.min(left, 1000, this.runtime.untilDeadline() ?? Infinity))
      this.now += step
      this.wall += step
      left -= step
      this.runtime.tick()
    }
    return this
  }

  idOf(name) {
    return this.state.night.people.find((person) => person.name === name).id
  }

  reads(name, { language = null, pictures = false }) {
    return this.do({
      type: 'set-reading',
      person: this.idOf(name),
      reading: { language, pictures },
    })
  }

  nameOf(id) {
    return this.state.night.people.find((person) => person.id === id)?.name ?? id
  }
}

export function setUp(game, settings = {}) {
  const {
    players = playersFor(game, 5, settings.catalogue),
    names = LETTERS.slice(0, players),
    cards = [],
    party = [],
    options = {},
    organiser,
  } = settings
  const session = settings.session ?? new Session(settings)
  session.do({ type: 'add-people', names })
  if (settings.languages) session.do({ type: 'set-languages', ...settings.languages })
  for (const [name, reading] of Object.entries(settings.readings ?? {}))
    session.reads(name, reading)
  if (organiser || cards.includes('host-plays')) {
    session.do({ type: 'set-organiser', person: session.idOf(organiser ?? names[0]) })
  }
  for (const name of new Set([...(settings.phones ?? []), ...phonesNeeded(game, names)]))
    seatPhone(session, name)
  while (session.sharedDevices.length < (settings.shared ?? 0)) connectSharedDevice(session)
  for (const [name, words] of Object.entries(settings.words ?? {}))
    session.do({ type: 'set-words', words }, { phone: `key-of-${name}` })
  if (settings.remote) pairRemote(session)
  if (settings.handsFree) session.do({ type: 'set-hands-free', on: true, pace: 'steady' })
  session
    .do('open-setup')
    .do({ type: 'choose-game', game })
    .do({ type: 'set-variants', add: cards })
  if (party.length > 0) session.do({ type: 'set-variants', add: party })
  for (const [option, value] of Object.entries(options))
    session.do({ type: 'set-option', option, value })
  return session
}
