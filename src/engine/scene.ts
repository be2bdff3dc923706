import type { CommandOf, HostCommand } from '../model/connection/commands'
import type { Question } from '../model/game/question'
import type { Seat, Settings } from '../model/game/state'
import type { DisplayView, Figure, Panel, SeatView, StageSet } from '../model/screens/display-view'
import type { Moment } from '../model/screens/moment'
import type { SlipContent } from '../model/screens/slip-view'
import type { Text } from '../model/text/message'

export type SeatLook = Partial<SeatView<Text>>

/** Public things laid over a step's scene by its game or a card. */
export interface Overlay {
  banner?: Text
  /** In place of the game's usual one. */
  set?: StageSet
  seats?: Record<Seat, SeatLook>
  figure?: Figure<Text>
  panels?: Panel<Text>[]
  notes?: Text[]
}

/** What the room is shown and told during a step. */
export interface Scene extends Overlay {
  headline: Text
  say: Text
  cue?: DisplayView['cue']
  suspense?: boolean
  hidesLog?: boolean
  moment?: Moment<Text>
}

/** What one person, or one group, does in private. */
export interface PrivateTask {
  seats: Seat[]
  /** Set for a group. */
  groupName?: Text
  intro: Text
  content?: SlipContent<Text>
  question?: Question<Text>
  /** What they are told once they have answered. */
  reply?: () => SlipContent<Text>
  offersNewWord?: boolean
  /** Only for a remote player: the others do it on paper. */
  remoteOnly?: boolean
  /** The laptop that took it shows no count until the host says that they have it back. */
  isBallot?: boolean
  /** Its content must be copied, so it stays up without being held. */
  staysUp?: boolean
}

/** What is known of a round before it is dealt. */
export interface RoundOutline {
  settings: Settings
  seats: number
  /** Everyone has a phone. */
  onPhones: boolean
  withoutPhones: number
  /** One speaker's turn, with the change-over. */
  turnMs: number
}

/** How the table is being hosted just now, which changes what a step says and offers. */
export interface Hosting {
  /** The host has asked to see this turn's secrets. */
  unveiled: boolean
  /** The room may be able to see the console. */
  exposed: boolean
  blank: boolean
  handsFree: boolean
  /** The laptop took a private ballot, and the host has not said that it is back. */
  withVoter: boolean
  /** Those of the tasks that the laptop has to be carried to. */
  forLaptop: (tasks: PrivateTask[]) => PrivateTask[]
}

export type Move = CommandOf<'next' | 'pass' | 'pass-rest' | 'skip-clue' | 'answer' | 'end-turn'>

/** How long hands-free waits before it makes a move that only the host has left to make. */
export type DelayKind = 'breath' | 'last-call' | 'reading' | 'objections' | 'gathering' | 'applause'

/** What a step needs next. Null where only the host can go on. */
export type StepNeed =
  | { command: Move & HostCommand; delay: DelayKind }
  /** With `anyOne`, the first of them moves for all. */
  | { seats: Seat[]; anyOne?: boolean; inPrivate?: boolean }
  | null

/** An answer that may have been mistyped. */
export interface Correctable {
  seat: Seat | null
  label: Text
  question: Question<Text>
}
