import type { OptionView, SetupView } from '../game/setup-view'
import type { NightKind, Pace } from '../night/kinds'
import type { Avatar } from '../people/avatar'
import type { ProgrammeView } from '../programme/view'
import type { Question } from '../game/question'
import type { Action, Controls, SecretLine } from './controls'
import type { Panel, DisplayView } from './display-view'
import type { InLanguage, Text } from '../text/message'
import type { Reading } from '../text/text-schemas'
import type { PauseRequest, PinView, SeatingView, TableStatus } from './table-views'

export interface SideActionView<Words = string> {
  id: string
  label: Words
  help: Words[]
  questions: Question<Words>[]
  /** Sent back with the answer, which then counts for the turn in which it was asked. */
  turn?: string
  /** Its one question's choices are buttons, and one press answers it. */
  isInstant?: boolean
}

export interface LogLine<Words = string> {
  key: string
  title: Words
  name: Words
  text: string
  /** Belongs to a turn, rather than to talk in no order. */
  inTurn: boolean
  passed: boolean
  current: boolean
}

export interface PersonView<Words = string> {
  id: string
  name: string
  avatar: Avatar
  reading: Reading
  status: Words | null
  /** Set when their leaving would cut into the round: who could take over their slip. */
  standIns: { id: string; name: string }[] | null
  /** Their leaving would put them out, and the round would go on. */
  wouldGoOut?: boolean
}

export interface CorrectionView<Words = string> {
  round: string
  title: Words
  summary: Words
  entries: { id: string; label: Words; entered: Words; question: Question<Words> }[]
}

export interface PastNight {
  id: string
  date: string
  names: string[]
}

/** What to tell the host after a damaged file was set aside. */
export interface Recovery {
  message: string
  /** The last good backup. */
  backup: { name: string; date: string } | null
}

export interface Network<Words = Text> {
  adapters: { address: string; label: string }[]
  /** The one in use. */
  address: string | null
  url: string | null
  problem: Words | null
  /** The keys of the phones that are listening now. */
  connected: string[]
}

export interface RoomView<Words = string> extends Omit<Network<Words>, 'connected'> {
  on: boolean
  phones: {
    id: string
    name: Words
    isShared: boolean
    approved: boolean
    connected: boolean
    status: Words
  }[]
  /** On offer while two or more phones can be let in at once. */
  letEveryoneIn: Action<Words> | null
  /** What the paired remote is, and whether it is connected. */
  remote: Words | null
  /** The one-time code that pairs one. */
  pairingCode: string | null
  offerRemote: Action<Words>
}

export interface HandsFree {
  on: boolean
  pace: Pace
}

interface LanguagesView {
  /** What the host chose. Null is the system's, the console's, and none. */
  chosen: Record<'console' | 'night' | 'second', string | null>
  system: string
  /** The one that the display is in. */
  night: string
}

export interface HostView<Words = string> {
  /** Which of several tables is open. */
  table: number | null
  /** Empty unless a round is being played at several. */
  tables: TableStatus<Words>[]
  seating: SeatingView<Words> | null
  /** Null while there are too few people for several tables. */
  pins: PinView<Words>[] | null
  pauseRequests: PauseRequest<Words>[]
  pausesByRequest: boolean
  stepVersion: number
  stage: 'roster' | 'setup' | 'round' | 'between' | 'finished' | 'break' | 'ended'
  night: string
  /** Tonight's local date, as YYYY-MM-DD. */
  day: string
  group: string
  groups: { id: string; name: string }[]
  kind: NightKind
  /** Whether the group and the kind of night can still be changed. */
  unsettled: boolean
  /** Set when the group knows none of tonight's names. `other` is a group that knows some. */
  strangers: { other: { id: string; name: string } | null } | null
  programme: ProgrammeView<Words>
  /** Whether a season's table is on the display. */
  showsSeason: boolean
  hasResults: boolean
  /** How many games came before this one tonight. */
  gamesPlayed: number
  /** When the open night began, if that was so long ago that the host may want a new one. */
  oldNight: string | null
  recovery: Recovery | null
  room: RoomView<Words>
  handsFree: HandsFree
  /** What the game cannot go on without, for a host who is not pressing through it. */
  waitingFor: Words | null
  languages: LanguagesView
  /** The display's picture, or the open table's, in the console's language. */
  display: DisplayView<Words>
  /** The display as the room reads it, where that is another picture or in another language. */
  roomDisplay: ([Words] extends [string] ? DisplayView : InLanguage<DisplayView<Words>>) | null
  /** The game's standings while a round is in play, when the display does not have them. */
  standings: Panel<Words> | null
  slipOpen: boolean
  /** The round is paused by a veto. */
  vetoed: boolean
  oneScreen: boolean
  controls: Controls<Words>
  /** The controls that are always one key away. */
  toolbar: Action<Words>[]
  notices: Words[]
  people: PersonView<Words>[]
  organiser: string | null
  knownNames: string[]
  lastNight: PastNight | null
  setup: SetupView<Words> | null
  options: OptionView<Words>[]
  sideActions: SideActionView<Words>[]
  log: { round: string; lines: LogLine<Words>[] } | null
  roles: SecretLine<Words>[] | null
  correctable: { id: string; title: Words }[]
  correction: CorrectionView<Words> | null
  keptCards: { id: string; name: Words; kept: boolean }[]
}
