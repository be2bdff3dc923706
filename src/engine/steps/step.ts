import { msg } from '@lingui/core/macro'
import type { CommandOf } from '../../model/commands'
import type { SecretLine } from '../../model/host-view'
import type { Message, Text } from '../../model/message'
import type { Moment } from '../../model/moment'
import type { Choice, Question } from '../../model/question'
import { refuse } from '../../model/refusal'
import type { Face } from '../../model/slip-view'
import type { Seat, Settings } from '../../model/state'
import type { Figure, Panel, SeatView, TableView } from '../../model/table-view'
import type { Play } from '../context'
import type { LiveTable } from '../table'

/**
 * Cards find the steps that they change by these. A `role-vote` is any vote for a hidden role, and a
 * `vote` is the house games' one, in which a catch needs a majority.
 */
export type Tag =
  | 'deal'
  | 'roles'
  | 'talk'
  | 'clue'
  | 'gesture'
  | 'question'
  | 'final'
  | 'ballot'
  | 'vote'
  | 'partner-vote'
  | 'role-vote'
  | 'holders'
  | 'points'

export type SeatLook = Partial<SeatView<Text>>

/** Public things laid over a step's scene by its game or a card. */
export interface Overlay {
  seats?: Record<Seat, SeatLook>
  figure?: Figure<Text>
  panels?: Panel<Text>[]
  notes?: Text[]
  /** For the game's own stage. */
  board?: unknown
}

/** What the room is shown and told during a step. */
export interface Scene extends Overlay {
  headline: Text
  say: Text
  cue?: TableView['cue']
  hidesLog?: boolean
  moment?: Moment<Text>
}

/** What one person, or one group, does in private. */
export interface PrivateTask {
  seats: Seat[]
  /** Set for a group. */
  groupName?: Text
  intro: Text
  face?: Face<Text>
  question?: Question<Text>
  /** What they are told once they have answered. */
  reply?: () => Face<Text>
  offersNewWord?: boolean
  /** Only for a remote player: the others do it on paper. */
  remoteOnly?: boolean
  /** The face must be copied, so it stays up without being held. */
  staysUp?: boolean
}

/** What is known of a round before it is dealt. */
export interface RoundOutline {
  settings: Settings
  seats: number
  /** Everyone has a phone. */
  onPhones: boolean
  /** One speaker's turn, with the change-over. */
  turnMs: number
}

interface StepBase {
  id: string
  tags: Tag[]
  /** Must rest on public facts, or skipping the step would give a secret away. */
  when?: (play: Play) => boolean
  /** It shows the room something, so undo cannot go back past it. */
  discloses?: boolean
  /** Once it is answered the room is shown something, so undo can reopen it but go no further. */
  disclosesAfter?: boolean
  /** The round is scored when it opens, and the result is kept from then on. */
  settles?: boolean
  /** Once it is over, an anonymous vote forgets its voters. */
  erasesVoters?: boolean
  /** How long it usually takes, where that is not as for others of its kind. */
  usualMs?: (outline: RoundOutline) => number
}

/** Who the rules call on. Any one of them can make the move from their seat; else the host does. */
type CalledOn = (play: Play, turn: number) => Seat[]

export interface TurnsStep extends StepBase {
  kind: 'turns'
  title: Message
  /** Who speaks in each turn: two at once in a game with corners. */
  order: (play: Play) => Seat[][]
  prompt: (play: Play, speakers: Seat[]) => Message
  overlay?: (play: Play, speakers: Seat[]) => Overlay
  logged: boolean
  /** Rules to keep on show. */
  reminders: Message[]
  /** Null for untimed turns. */
  turnMs: (play: Play) => number | null
  autoAdvances: (play: Play) => boolean
  /** Overrules both of those: one window, split equally, that never stretches. */
  windowMs?: number
  oneWord?: boolean
}

export interface ClockStep extends StepBase {
  kind: 'clock'
  durationMs: (play: Play) => number
  usualMs: NonNullable<StepBase['usualMs']>
  scene: (play: Play) => Scene
  /** What the host presses to stop the clock early. The time that it ran is stored. */
  stopLabel: Message
  by?: CalledOn
  /** What the host is asked at zero, where running out has a result of its own. */
  timeUp?: { label: Message; confirm: Message; justInTime: Message }
  logTitle?: Message
}

export interface ChoiceStep extends StepBase {
  kind: 'choice'
  /** Asks several questions in a row, keeping each answer under its turn's number. */
  turns?: (play: Play) => number
  scene: (play: Play, turn: number) => Scene
  question: (play: Play, turn: number) => Question<Text>
  by?: CalledOn
  /** What Parlour answers when it is the host, unless somebody else does first. */
  byDefault?: (play: Play) => string[]
  /** What the host must see, away from the players, in order to choose. */
  secrets?: (play: Play) => SecretLine<Text>[]
  /** How to name it in the list of corrections. */
  correctable?: (play: Play, turn: number) => Message
  /** What it was asked about. A correction of something else must leave this as it was. */
  premise?: (play: Play) => string
}

export type BallotMethod = 'shown' | 'paper' | 'private' | 'spoken' | 'hands'

/** What the voters are told, by method. One that is left out gets a sentence that suits any vote. */
export interface BallotInstructions {
  shown?: Message
  paper?: Message
  private?: Message
  spoken?: (name: string) => Message
  /** Said before the count of three. */
  hands?: Message
}

export interface BallotStep extends StepBase {
  kind: 'ballot'
  title: Message
  instructions: BallotInstructions | ((play: Play) => BallotInstructions)
  /** A sentence on what is being voted on, for the display and each private ballot. */
  subject?: (play: Play) => Message
  method: (play: Play) => BallotMethod
  /** Every seat, unless this says otherwise. */
  voters?: (play: Play) => Seat[]
  choices: (play: Play, voter: Seat) => Choice<Text>[]
  /** How many people one ballot may name. One, unless this says otherwise. */
  maxNames?: (play: Play) => number
  /** Whether a written ballot can be invalid, and so entered as such. */
  canSpoil: boolean
}

export interface PrivateStep extends StepBase {
  kind: 'private'
  scene: (play: Play) => Scene
  tasks: (play: Play) => PrivateTask[]
  /** Set when the host does this step with paper instead. */
  paper?: (play: Play) => { scene: Scene; hint: Message; lines: SecretLine<Text>[] } | null
  printable?: boolean
  /** What the host presses to go on. Without it, the step ends with its last task. */
  nextLabel?: Message
  correctable?: Message
}

export interface ShowStep extends StepBase {
  kind: 'show'
  beats?: (play: Play) => number
  by?: CalledOn
  scene: (play: Play, beat: number) => Scene
  nextLabel: Message | ((play: Play, beat: number) => Message)
  /** How long a beat stays before it moves on by itself. Null waits for the host. */
  lingerMs?: (play: Play, beat: number) => number | null
}

export type Step = TurnsStep | ClockStep | ChoiceStep | BallotStep | PrivateStep | ShowStep

export type Move = CommandOf<'next' | 'pass' | 'pass-rest' | 'skip-clue' | 'answer'>

interface Correctable {
  seat: Seat | null
  label: Text
  question: Question<Text>
}

/** How one kind of step runs. */
export interface StepKind<Kind extends Step> {
  turnCount?: (play: Play, step: Kind) => number
  open?: (play: Play<LiveTable>, step: Kind) => void
  act: (play: Play<LiveTable>, step: Kind, move: Move) => 'stay' | 'next-turn' | 'next-step'
  tasks?: (play: Play, step: Kind) => PrivateTask[]
  /** Whose move it is, in front of everyone. */
  calledOn?: (play: Play, step: Kind) => Seat[]
  correctable?: (play: Play, step: Kind) => Correctable[]
}

export function refuseMove(): never {
  return refuse(msg`That is not part of this step.`)
}

export function calledByStep(play: Play, step: { by?: CalledOn }): Seat[] {
  return step.by?.(play, play.round.turn) ?? []
}
