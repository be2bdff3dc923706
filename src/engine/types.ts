import type { Clue, Deal, Game, Round, Seat, Settings, Slip } from '../model/game/state'
import type { Column, LoggedClue, Result } from '../model/history/facts'
import type { Person } from '../model/people/person'
import type { Controls } from '../model/screens/controls'
import type { DictionaryName } from '../model/text/dictionary'
import type { Message, Text } from '../model/text/message'
import type { Entry, Pack } from '../model/packs/packs'
import type { PictureName } from '../model/screens/pictures'
import type { Question } from '../model/game/question'
import type { Night, TableState } from '../model/night/state'
import type { ClockView } from '../model/screens/clock-view'
import type { Chapter, Panel } from '../model/screens/display-view'
import type { Option } from './option'
import type {
  About,
  Dealer,
  Dice,
  LineUp,
  Material,
  Outcome,
  Revealed,
  RoundWords,
  Secrecy,
  TeamLook,
  Vary,
} from './parts'
import type { Random } from './random'
import type {
  Correctable,
  Hosting,
  Move,
  Overlay,
  PrivateTask,
  RoundOutline,
  Scene,
  StepNeed,
} from './scene'

// The types that nearly every rule needs come from here too.
export type { Game, Message, Overlay, Person, Round, Scene, Seat, Settings, Slip, Text }

// What the engine and a game know of each other. These refer to one another, so they share a file.

/** One table, and all that the engine is handed in order to read it. */
export interface Table {
  /** What all the tables share. */
  night: Pick<Night, 'people' | 'organiser' | 'lastOpener' | 'notice' | 'game' | 'tables' | 'pins'>
  /** This table's own part: one of `night.tables`, or else an empty one that stands for the whole room. */
  state: TableState
  catalogue: Catalogue
  /** Cut down to what everyone here can read. */
  packs: Pack[]
  wholePacks: Pack[]
  /** The one that the game is played in. */
  language: string
  /** Whether a person makes their private moves from their seat, unseen by the room. */
  isRemote: (person: string) => boolean
  /** Whether the table of that number has a shared device. */
  hasDeviceAt: (number: number) => boolean
}

/** A table at which a move is being made, with everything impure that the move may need. */
export interface LiveTable extends Table, Dice {
  /** Monotonic milliseconds. */
  now: number
  newId: () => string
  /** Holds the material that hidden pools must not repeat. */
  memory: { used: string[] }
  /** Says what has just opened at a table. */
  notify: (opened: 'deal' | 'step' | 'turn', state: TableState) => void
}

export interface GameContext<At extends Table = Table> {
  table: At
  game: Game
  recipe: Recipe
}

/** One round, with all that is needed to read it. */
export interface Play<At extends Table = Table> extends GameContext<At> {
  round: Round
}

/** One thing that happens in a round. The kit has six kinds, and a game may write its own. */
export interface Step {
  id: string
  /** Variants find the steps that they change by these. */
  tags: string[]
  /** Must rest on public facts, or skipping the step would give a secret away. */
  when?: (play: Play) => boolean
  /** It shows the room something, so undo cannot go back past it. */
  discloses?: boolean
  /** Once it is answered the room is shown something, so undo can reopen it but go no further. */
  disclosesAfter?: boolean
  /** The round is scored when it opens, and the result is kept from then on. */
  settles?: boolean
  /** The result rests on its answers, so once one is in, nobody can call the round off unseen. */
  decides?: boolean
  /** The bench would see something in it that makes a guess too easy. */
  closesGuessing?: boolean
  /** Nothing is decided in it, so a table that is being hurried skips it. */
  isOnlyTalk?: boolean
  /** How long it usually takes, where that is not as for others of its kind. */
  usualMs?: (outline: RoundOutline) => number
  /** How long a step of its kind takes. */
  defaultMs(outline: RoundOutline): number

  /** One, unless this says otherwise. */
  turnCount?(play: Play): number
  /** Called at the start of each turn. */
  open?(play: Play<LiveTable>): void
  act(play: Play<LiveTable>, move: Move): 'stay' | 'next-turn' | 'next-step'
  onClose?(play: Play): void
  /** Somebody has gone out in the middle of it. `before` is the round with them still in. */
  afterExit?(play: Play, before: Play): 'stay' | 'same-turn' | 'next-step'
  /** Adds to the result what the history keeps of this visit to it. */
  record?(play: Play, result: Result): void
  /** Removes whatever must not outlast the round. */
  forget?(play: Play): void
  corrections?(play: Play): Correctable[]
  /** What it was asked about. A correction of something else must leave this as it was. */
  premise?: (play: Play) => string

  /** How its clock is shown. After an undo an hourglass goes on from where it was. */
  clockFace?: ClockView['face']
  /** At zero the clock stops, unless the turn then ends as a move, or as a timed show does. */
  atZero?(play: Play): 'move' | 'pass-by' | null
  /** Why the host cannot give more time. Null if they can. */
  whyNoMoreTime?(): Message | null

  /** Who has the floor. */
  speakers?(play: Play): Seat[]
  /** Set where what is said can be typed into the clue log. */
  logTitle?(): Text
  isBeingSpoken?(play: Play, line: Clue): boolean
  afterClue?(play: Play): void

  /** What is done in private on a screen. */
  tasks?(play: Play): PrivateTask[]
  /** What each is shown in private, whether on a screen or on paper. */
  handouts?(play: Play): PrivateTask[]
  /** It is over with its last task, and needs no press from the host. */
  endsWithTasks?: boolean
  printable?: boolean

  /** Whose move it is, in front of everyone. */
  calledOn?(play: Play): Seat[]
  /** The display says who of them answers by phone. */
  namesWhoAnswers?: boolean
  /** Whether the host has to read a secret from the console. */
  showsHostSecret?(play: Play, hosting: Hosting): boolean
  /** Whether what the host enters is kept from the room. */
  isAnsweredInSecret?(play: Play): boolean
  scene(play: Play, hosting: Hosting): Scene
  controls(play: Play, hosting: Hosting): Controls<Text>
  /** It is asked only while no clock is running, and must rest on public facts. */
  needs(play: Play): StepNeed
}

/** A rule card or a party rule. It turns one recipe into another. */
export interface Variant {
  id: string
  name: Message
  /** What it changes, in one line. */
  effect: Message
  /** Variants apply by stage, and then in the catalogue's order. One with no stage comes last. */
  stage?: 'schedule' | 'timing' | 'steps' | 'scoring'
  /** Set for one of the rulebook's cards, with the game that the rulebook pairs it with. */
  number?: number
  home?: string
  /** Variants that it cannot be stacked with, and why. */
  clashes?: Record<string, Message>
  /** With fewer at the table it is left out. */
  minSeated?: number
  /** Another variant, beside which fewer are enough. */
  minSeatedWith?: { variant: string; seats: number }
  /** It is part of the party set, which one press chooses. */
  isSuggested?: boolean
  /** The host does not choose it: it is in play whenever the organiser is. */
  followsOrganiser?: boolean
  /** Whether a game plays by it already. It then joins, and changes nothing. */
  isBuiltInto?: (recipe: Recipe) => boolean
  /** Why it cannot join a game. */
  objection?: (recipe: Recipe) => Message | null
  /** Why it cannot join with the options that are chosen. */
  objectionToOptions?: (settings: Settings) => Message | null
  apply?: (recipe: Recipe) => Recipe
}

/** All that decides a recipe. */
export type Selection = Pick<Settings, 'game' | 'variants'>

/** Why a variant cannot join a game or another variant, which `other` names. */
export interface Conflict {
  variant: Variant
  other: Message
  reason: Message
}

/** The games and variants that the engine is handed. */
export interface Catalogue {
  games: readonly Recipe[]
  variants: readonly Variant[]
  /** Ready-made stacks. A game takes those of their cards that can join it. */
  cardSets: readonly { name: Message; variants: string[] }[]
  game(id: string): Recipe
  variant(id: string): Variant
  conflict(game: string, variants: string[]): Conflict | null
  /** As many of the wanted variants as can join those that are `kept`, favouring the earlier ones. */
  thatJoin(game: string, wanted: readonly string[], kept?: string[]): string[]
  recipeFor(selection: Selection): Recipe
}

/** A game, with any cards and party rules applied. */
export interface Recipe {
  id: string
  about: About
  seating: Seating
  setup: Setup
  dealing: Dealing
  phases: Phases
  schedule: Schedule
  scoring: Scoring
  finish: Finish
  secrecy: Secrecy
  extras: Extras
  /** The seats that are still in. Only they speak, vote and are voted for. */
  activeSeats: (play: Play) => Seat[]
  /** Set where players go out and stay on as ghosts. Someone who leaves then goes out too, and nothing is redealt. */
  ghosts?: Ghosts
  /** What the game's own stage draws. It must hold nothing that the room may not know. */
  publicView?: (play: Play) => object | null
  /** What the room must read from that stage, for a table that has only small screens. */
  boardInWords?: (play: Play) => Panel<Text>[]
  /** What its phone stage draws for one seat. It must hold nothing that the seat may not know. */
  seatView?: (play: Play, seat: Seat) => object | null
  /** Those that the round will look words up in. They are opened ahead, because that is slow. */
  dictionaries?: (play: Play) => DictionaryName[]
  /** Null where there is nothing to guess. */
  audience: AudienceGuess | null
}

export interface Ghosts {
  /** What they may guess just now. It must rest on public facts alone. */
  question: (play: Play) => Question<Text> | null
}

export interface Seating {
  min: number
  max: number
  /** The most players that it is at its best with. */
  best?: number
  /** It can be played by three, as a party rule. */
  suitsThree?: boolean
  /** The first line of its how-to then, where three play it another way. */
  withThree?: Message
  /** Why nobody can join, where the game fixes its roster. */
  fixedRoster?: { reason: Message; mayLeave: boolean }
  /** Why it cannot be played at several tables at once. */
  whyOneTable?: Message
  /** As many as it seats stay at one table, unless the host splits them. */
  staysTogether?: boolean
  /** With more players than this, hands-free deals the next round once most of them are ready. */
  waitsForAtMost?: number
  /** Why several tables must all be of one size. */
  whyEqualTables?: Message
  sitsOut?: (context: GameContext, person: string) => boolean
  /** Who must have a seat next round, and opens it. */
  leader?: (context: GameContext) => string | null
  /** Who must have a seat next round, whoever opens it. */
  alwaysSeated?: (context: GameContext) => string[]
  /** Picks a round's players its own way. `queue` has those with the best claim to a seat first. */
  choose?: (context: GameContext, queue: string[], playoff: boolean) => string[]
}

export interface Setup {
  options: Option[]
  /** Rules out choices that the other options make impossible. */
  narrow?: (options: Option[], settings: Settings) => Option[]
  /** Why the game cannot start with these people and settings. */
  problem?: (table: Table, settings: Settings) => Message | null
  /** Draws what is fixed for the whole game. */
  prepare?: (start: {
    /** Who sits at each table. */
    tables: string[][]
    bench: number
    open: Random
    /** Draws so many entries openly, avoiding those of recent games. Several tables get none. */
    drawBoard: (size: number) => Entry[]
    language: string
  }) => Partial<Pick<Game, 'players' | 'teams' | 'board' | 'terms'>>
  /** Stops before the first deal, to announce or agree something. */
  briefing: boolean
}

export interface Role {
  name: Message
  side: string
  /** Its side is the one that the table is looking for. */
  hidden: boolean
  /** Its holder is public. */
  open?: boolean
  /** Stands for it on a slip with pictures, in place of its side's usual face. */
  picture?: PictureName
  /** The small print on its slip. */
  note?: Message | ((play: Play, slip: Slip) => Text)
  /** Anything more that a paper slip must say. */
  written?: (play: Play) => Message | null
}

export interface Dealing {
  roles: Record<string, Role>
  material: Material | null

  deal: (context: GameContext, lineUp: LineUp, dealer: Dealer) => Deal
  /** What every slip's request for a fresh deal says. */
  newWord: Message
  /** Says what on the slips has no picture, where something has none. */
  unpictured?: (settings: Settings) => Message | null
  /** The slips as they lie now, which a blind deal or a swap makes differ from the deal. */
  slipsNow: (play: Play) => Slip[]
  /** After a blind deal: false where play has already shown that a seat did not hold a slip. */
  mayHold?: (play: Play, slip: Slip, seat: Seat) => boolean
}

export interface Phase<Name extends string = string> {
  steps: Step[]
  /** Names the phase that follows. Without it, the round ends here. */
  next?: (play: Play) => Name
  /** How often a round usually has it, where that is not once. For estimates of a game's length. */
  usualVisits?: number | ((outline: RoundOutline) => number)
  /** Asked when somebody goes out in the middle of it: whether the rest of it is skipped. */
  isCutShort?: (play: Play) => boolean
}

export type Phases = Record<string, Phase> & { start: Phase }

export interface Schedule {
  totalRounds: (context: GameContext) => number
  endsEarly?: (context: GameContext) => boolean
  /** Starts with an open, unscored round. */
  teaching: boolean
  /** Deals the next round without stopping for the standings. */
  skipsStandings: boolean
  words: RoundWords
}

export interface Scoring {
  /** What points are given for, which decides the cards that can join. */
  basis: 'role-win' | 'accuracy' | 'other'
  score: (play: Play) => Outcome
  /** A word or two for the headline. Like `summary`, it reads stored facts alone. */
  verdict: (round: Revealed) => Text
  summary: (round: Revealed) => Text
  /** What the host says at the reveal. `summary` is the plain account, for the record. */
  announce: (round: Revealed, vary: Vary) => Text
  /** “Priya was the imposter”, in a game that has a hidden side. */
  unmask?: (names: Text, count: number) => Message
  /** What really happened. Like `summary`, it reads stored facts alone. */
  story?: (round: Revealed) => Chapter<Text>[]
  columns: Column[]
  /** The columns that decide the places. */
  ranked: Column[]
  /** A seat's clues for the record, where they are not in the clue log. */
  cluesOf?: (play: Play, seat: Seat) => LoggedClue[]
  /** More of them, put into words from stored facts, for those that name a player. */
  describeClues?: (round: Revealed) => Text[][]
  /** Names for the game's own choices on a ballot. */
  ballotNames?: Record<string, Message>
}

export interface Finish {
  /** Set where teams are ranked, and not people. */
  teams?: Record<string, TeamLook>
  /** Set where nobody is ranked: how a co-operative game reports its total. */
  sharedVerdict?: (points: number, rounds: number, smallDeck?: number) => Message
  /** A headline for the end of the game, where “Ada wins” would not say it well. */
  headline?: (context: GameContext) => Text | null
  playoff: boolean
  /** A rule by which a finished game can have no winner. */
  noWinner?: { applies: (context: GameContext) => boolean; verdict: Message }
  stoppedEarly: Message
}

/** What those on the bench guess. */
export interface AudienceGuess {
  /** It must rest on public facts alone. */
  question: (play: Play) => Question<Text>
  isRight: (play: Play, picks: string[]) => boolean
  /** When it can be made, where that is not from the deal until the lock. */
  isOpen?: (play: Play) => boolean
}

interface SideAction {
  id: string
  label: Message
  help?: Text[]
}

/** Something the host may note beside the steps. It is kept, and undone, with the round's answers. */
export interface RoundSideAction extends SideAction {
  /** Null while it is not on offer. */
  question: (play: Play) => Question<Text> | null
  /** Who may note it from their seat. */
  by?: (play: Play) => Seat[]
  /** It can still be answered after the speaking turn in which it was opened. */
  outlastsTurn?: boolean
  /** Its answer puts somebody out, which cannot be undone. */
  putsOut?: boolean
  /** Its choices are buttons for the host, and one press answers it. */
  isInstant?: boolean
  /** Changes the round in its own way, which is no move for undo to go back to. */
  apply?: (play: Play, value: string[]) => void
  /** What is stored, where that is more than the answer. */
  store?: (whenAsked: Play, value: string[], whenAnswered: Play) => string[]
}

/** Something the host may note for the rest of the game. */
export interface GameSideAction extends SideAction {
  /** Null while it is not on offer. */
  questions: (context: GameContext) => Question<Text>[] | null
  /** The people who may note it from their seats. */
  by?: (context: GameContext) => string[]
  /** Where its first question picks a person: how it is put to anyone who picks themself. */
  own?: Omit<SideAction, 'id'>
  store?: (context: GameContext, values: string[][]) => string[][]
  /** Its first answer is free text, which may hold a name. */
  isTyped?: boolean
  /** Its answers join another action's, so that the two share one order. */
  sharesNotesWith?: string
  pauses?: boolean
}

/** What a game or a card adds around the steps. */
export interface Extras {
  roundOverlays: ((play: Play) => Overlay)[]
  /** Shown before, between and after the rounds. */
  gameOverlays: ((context: GameContext) => Overlay)[]
  roundActions: RoundSideAction[]
  gameActions: GameSideAction[]
  /** Words of caution for the host. */
  warnings: ((play: Play) => Text | null)[]
}
