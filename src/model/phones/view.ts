import type { Pad } from '../game/drawing'
import type { OptionView } from '../game/setup-view'
import type { TableBadge } from '../game/tables'
import type { Avatar } from '../people/avatar'
import type { PhoneCommand } from '../connection/commands'
import type { Action, Controls } from '../screens/controls'
import type { HandsFree, SideActionView } from '../screens/host-view'
import type { Moment } from '../screens/moment'
import type { Question } from '../game/question'
import type { Handover, SeatStageView, SlipContent } from '../screens/slip-view'
import type { ClockView } from '../screens/clock-view'
import type { DisplayView, Row, SmallStage } from '../screens/display-view'
import type { PauseRequest, SeatingView, TableStatus } from '../screens/table-views'
import type { Reading } from '../text/text-schemas'

export type PhoneAction<Words = string> = Action<Words, PhoneCommand>

/** What one person can do just now, in front of everyone. */
export interface OwnMove<Words = string> {
  stepVersion: number
  prompt: Words
  /** The rules are calling on them, and so their phone gives a cue. */
  called: boolean
  /** The display has just begun on a result, which the move would cut short. */
  followsResult: boolean
  actions: PhoneAction<Words>[]
  ask: Controls<Words>['ask'] | null
  /** Set where their move is to draw. */
  pad?: Pad
  /** The time that they have, if they are being timed. */
  clock: ClockView | null
}

/** Public things to look up. They are the same for every role. */
export interface Reference<Words = string> {
  game: Words
  howTo: Row<Words>[]
  log: Row<Words>[]
  /** What the secret is one of, such as Spy's places. */
  candidates: { text: Words; picture?: string }[]
  candidatesTitle: Words
  /** The faces of the round's players. */
  faces: string[]
}

/** For someone on the bench, or a ghost. */
export interface OwnGuess<Words = string> {
  round: string
  question: Question<Words>
  /** What they have guessed so far, in words. */
  given: Words | null
}

export interface OwnResult<Words = string> {
  headline: Words
  detail: Words
}

/** How a device can stop its table. */
export interface StopsView {
  /** `asked` is for once somebody has. */
  pause: 'at-once' | 'by-request' | 'asked' | 'paused'
  canVeto: boolean
}

/** All that a table's shared device is sent. Only `task` is secret. */
export interface SharedDeviceView<Words = string> {
  kind: 'table'
  badge: TableBadge<Words>
  stepVersion: number
  /** The id of the round in play at its table. */
  round: string | null
  display: DisplayView<Words>
  stage: SmallStage<Words>
  /** Some slip of this round has pictures. */
  hasPictures: boolean
  /** That of whoever is to hold it. */
  task: Handover<Words> | null
  hint: Words | null
  actions: PhoneAction<Words>[]
  tools: PhoneAction<Words>[]
  ask: Controls<Words>['ask'] | null
  sheet: Controls<Words>['sheet'] | null
  pad?: Pad
  sideActions: SideActionView<Words>[]
  stops: StopsView | null
}

export interface SeatedView<Words = string> {
  kind: 'seated'
  name: string
  person: string
  avatar: Avatar
  reading: Reading
  /** Everyone else's, while no round is on and the seat's own can be changed. */
  otherAvatars: Avatar[] | null
  /** While no round is on: how many words of their own are waiting, and whether the game uses them. */
  ownWords: { count: number; areUsed: boolean } | null
  round: string | null
  /** They have a seat in the round. Only then are `slip`, `task` and `stage` set, which hold all their secrets. */
  isPlaying: boolean
  /** Their slips have pictures in this round, whatever their role. */
  hasPictures: boolean
  /** One calm line, for when there is nothing to do. */
  status: Words
  /** The seat's own slip, for a silent second look. */
  slip: SlipContent<Words> | null
  task: Handover<Words> | null
  /** While there is no task, which has its own. */
  stage: SeatStageView | null
  /** The line of the clue log that this seat may type, and the id of the step that opened it. */
  clue: { round: string; key: string; step: string; title: Words } | null
  /** With several tables: theirs. `isCalled` is set while the room is finding its seats. */
  table: { badge: TableBadge<Words>; isCalled: boolean } | null
  /** What the display would show, if it were their table's alone. */
  tableStage: SmallStage<Words> | null
  canPause: boolean
  /** Null where this phone has no table to stop. */
  stops: StopsView | null
  /** The round is paused by a veto. */
  vetoed: boolean
  move: OwnMove<Words> | null
  /** The side actions that are this person's to note. */
  sideActions: { stepVersion: number; offered: SideActionView<Words>[] } | null
  reference: Reference<Words> | null
  /** How this person did, between rounds and after the game. */
  result: OwnResult<Words> | null
  guess: OwnGuess<Words> | null
}

export interface JoinRequest<Words = string> {
  name: Words
  letIn: PhoneAction<Words>
  refuse: PhoneAction<Words>
}

export interface RemotePerson {
  id: string
  name: string
  isPlaying: boolean
  /** Their leaving would put them out, and the round would go on. */
  wouldGoOut: boolean
  /** The key of their phone. */
  phone: string | null
  isConnected: boolean
}

/** All that the organiser's remote is sent. Its owner may be playing, so it is all public. */
export interface RemoteView<Words = string> {
  /** Which of several tables is open. */
  table: number | null
  tables: TableStatus<Words>[]
  seating: SeatingView<Words> | null
  pauseRequests: PauseRequest<Words>[]
  stepVersion: number
  headline: Words
  say: Words
  /** What the display is staging, which decides how long the sentence is held back. */
  moment: Moment['kind'] | null
  waitingFor: Words | null
  actions: PhoneAction<Words>[]
  tools: PhoneAction<Words>[]
  ask: Controls<Words>['ask'] | null
  /** An open vote. It says who has voted, and never how. */
  sheet: Controls<Words>['sheet'] | null
  sideActions: SideActionView<Words>[]
  requests: JoinRequest<Words>[]
  letEveryoneIn: PhoneAction<Words> | null
  people: RemotePerson[]
  /** Who could take over the slip of a player who leaves. */
  standIns: { id: string; name: string }[]
  /** Where a replacement phone joins. */
  address: string | null
  /** While a game is being chosen. */
  setup: {
    game: Omit<OptionView<Words>, 'hosting' | 'pinned'>
    options: OptionView<Words>[]
  } | null
  handsFree: HandsFree
}

type SeatState<Words> =
  | { kind: 'over'; result?: OwnResult<Words> }
  /** `reason` says why this phone has to ask again. It could be the shared device of any of `freeTables`. */
  | { kind: 'join'; names: string[]; reason?: Words; freeTables: TableBadge<Words>[] }
  | { kind: 'waiting'; name: Words; salt: string }
  | SharedDeviceView<Words>
  | SeatedView<Words>

/** All that one phone may know. */
export type PhoneView<Words = string> = SeatState<Words> & {
  remote?: RemoteView<Words>
  /** The console is showing a code that would make this phone the remote. */
  canPair?: true
}
