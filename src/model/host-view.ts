import type { Avatar } from './avatar'
import type { Command, HostCommand, NightKind, Pace } from './commands'
import type { ProgrammeView } from './programme-view'
import type { PickQuestion, Question } from './question'
import type { Panel, TableView } from './table-view'
import type { InLanguage, Text } from './message'
import type { Reading } from './text-schemas'

export type Shortcut =
  | 'next'
  | 'pass'
  | 'pass-rest'
  | 'more-time'
  | 'pause'
  | 'veto'
  | 'undo'
  | 'blank'
  | 'remind'
  | 'redeal'
  | 'unveil'

export interface Action<Words = string, Sent extends Command = HostCommand> {
  label: Words
  command: Sent
  shortcut?: Shortcut
  /** Why it cannot be used now. */
  unavailable?: Words
  /** A question to put before sending it. */
  confirm?: Words
  /** A press made from habit must cancel that question, not agree to it. */
  risky?: boolean
}

export interface SecretLine<Words = string> {
  avatar?: Avatar
  /** The role that the table is looking for. */
  hidden?: boolean
  label: Words
  text: Words
}

export interface BallotSheet<Words = string> {
  voters: {
    seat: number
    name: string
    entered: Words | null
    question: PickQuestion<Words>
    /** They cast it themself, unless the host does it for them. */
    onPhone?: boolean
  }[]
}

/** What the host can do in the step at hand. */
export interface Controls<Words = string> {
  /** For the host's eyes, not to be read out. */
  hint?: Words
  /** The hint is about something that has gone wrong. */
  warns?: boolean
  actions: Action<Words>[]
  /** The step will move on by itself. */
  passing?: boolean
  ask?: { seat: number | null; question: Question<Words> }
  sheet?: BallotSheet<Words>
  counts?: { label: Words; count: number }[]
  /** How many ballots `counts` is of, since one may name two people. */
  ballotsIn?: number
  secrets?: SecretLine<Words>[]
  printable?: boolean
}

export interface SideActionView<Words = string> {
  id: string
  label: Words
  help: Words[]
  questions: Question<Words>[]
  /** Sent back with the answer, which then counts for the turn in which it was asked. */
  moment?: string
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
}

export interface OptionView<Words = string> {
  id: string
  label: Words
  value: string
  /** It is about how the game is hosted, and not about its rules. */
  hosting: boolean
  /** Set-up keeps it in sight: it is a way of dealing other than the usual one. */
  pinned: boolean
  /** None for free text. */
  choices: { id: string; label: Words; detail?: Words; unavailable?: Words; confirm?: Words }[]
}

export type Family = 'imposter' | 'questions' | 'sides' | 'together'

export interface GameCard<Words = string> {
  id: string
  name: Words
  feel: Words
  players: Words
  /** The same range, as numbers. */
  seats: { min: number; max: number }
  length: Words
  organiser: Words
  unavailable: Words | null
  /** How it fits tonight's roster less than well. */
  caution: Words | null
  family: Family
  forBeginners: boolean
  /** What the table needs beside the laptop. */
  needs: Words
}

export interface CardView<Words = string> {
  id: string
  name: Words
  line: Words
  chosen: boolean
  builtIn: boolean
  unavailable: Words | null
}

export interface SetupView<Words = string> {
  game: string
  games: GameCard<Words>[]
  cards: CardView<Words>[]
  sets: { name: Words; cards: string[]; unavailable: Words | null }[]
  /** The party rules. None is built into a game. */
  party: CardView<Words>[]
  /** Those that suit this game and roster together. */
  partySet: { rules: string[]; unavailable: Words | null }
  /** With a bench: the rounds, at even tables, that give everyone the same share. */
  equalShare: { advice: Words; action: Action<Words> | null } | null
  favourites: { name: string; summary: Words }[]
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
  phones: { id: string; name: string; approved: boolean; connected: boolean; status: Words }[]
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
  opening: number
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
  /** The display's picture, in the console's language. */
  table: TableView<Words>
  /** The same as the room reads it, where that is in another language. */
  roomTable: ([Words] extends [string] ? TableView : InLanguage<TableView<Words>>) | null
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
  asides: SideActionView<Words>[]
  log: { round: string; lines: LogLine<Words>[] } | null
  roles: SecretLine<Words>[] | null
  correctable: { id: string; title: Words }[]
  correction: CorrectionView<Words> | null
  keptCards: { id: string; name: Words; kept: boolean }[]
}
