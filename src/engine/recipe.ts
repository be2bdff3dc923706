import type { Column, Result } from '../model/facts'
import type { Family } from '../model/host-view'
import type { Message, Text } from '../model/message'
import type { Entry, Section } from '../model/packs'
import type { PictureName } from '../model/pictures'
import type { Question } from '../model/question'
import type { Deal, Game, Seat, Settings, Slip } from '../model/state'
import type { Shape, StageSet } from '../model/table-view'
import type { GameContext, Play } from './context'
import type { Option } from './option'
import type { Random } from './random'
import type { Overlay, Step } from './steps/step'
import type { LiveTable, Table } from './table'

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
  /** Null where there is nothing to guess. */
  audience: AudienceGuess | null
}

export interface About {
  name: Message
  /** What it feels like to play, in one line. */
  tagline: Message
  howTo: [Text, Text, Text]
  /** One for each line of `howTo`. */
  pictures: [PictureName, PictureName, PictureName]
  set: StageSet
  family: Family
  /** The library suggests it to a table that has not played before. */
  forBeginners?: boolean
  /** What the table needs beside the laptop, with the usual options. */
  needs: Message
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
    seats: string[]
    bench: number
    open: Random
    pool: Entry[]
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
  note?: Message | ((play: Play, slip: Slip) => Message)
  /** Anything more that a paper slip must say. */
  written?: (play: Play) => Message | null
}

/** The entries of a pack that a game is played with. */
export interface Material {
  sections: Section[]
  /** How many a pack must hold. */
  needs: number
  /** “12 words”. */
  counted: (count: number) => Message
  /** Tells the host that a hidden pool starts again. */
  usedUp?: (pack: Text) => Message
  /** A pool on show is drawn from uniformly; a hidden one repeats nothing until it is used up. */
  onShow?: boolean
  /** The display lists the pool before the deal. */
  announced?: boolean
  /** What the display lists of such a pool, where that is not just its words. */
  listed?: (pool: Entry[]) => Text[]
  /** Set where nothing repeats within a game. `replace` is what the host presses after a veto. */
  deck?: { replace: Message }
  /** The draw itself is public. */
  drawnOpenly?: boolean
  /** Leaves out the entries that do not suit the value of one option. */
  filter?: { option: Option; fits: (entry: Entry, settings: Settings) => boolean }
}

export interface Dealer extends Pick<LiveTable, 'open' | 'secret' | 'rehearsal'> {
  pool: Entry[]
  /** Draws one entry by the pool's rules, and marks it as this deal's material. */
  draw: (from?: Entry[]) => Entry
  /** Marks material that has no pool. False if it was ever used before. */
  claim: (key: string) => boolean
}

/** Who plays one round. */
export interface LineUp {
  seats: string[]
  opener: Seat
}

export interface Dealing {
  roles: Record<string, Role>
  material: Material | null
  /** The keys that a group's first round claims, where there is no pool to look a result up in. */
  dealtFirst?: string[]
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
  usualVisits?: number
}

export type Phases = Record<string, Phase> & { start: Phase }

/** How a game speaks of its rounds, which it may call matches or puzzles. */
export interface RoundWords {
  /** “Round 2 of 3”. */
  title: (number: number, of: number) => Message
  /** “Round 3 of 3 · the last”. */
  lastTitle: (number: number, of: number) => Message
  /** “Next: round 2 of 3.” */
  next: (number: number, of: number) => Message
  /** “Next: round 3 of 3, the last one.” */
  nextIsLast: (number: number, of: number) => Message
  /** “Deal: round 2 of 3”, on the host's button. */
  deal: (number: number, of: number) => Message
  /** “After round 2”. */
  after: (number: number) => Message
  /** “3 rounds”. */
  count: (rounds: number) => Message
  confirmRedeal: Message
}

export interface Schedule {
  totalRounds: (context: GameContext) => number
  endsEarly?: (context: GameContext) => boolean
  /** Starts with an open, unscored round. */
  teaching: boolean
  /** Deals the next round without stopping for the standings. */
  skipsStandings: boolean
  words: RoundWords
}

export interface Outcome extends Pick<Result, 'awards' | 'details'> {
  id: string
  /** Whether the hidden side got away with it, in a game that has one. */
  escaped?: boolean
  /** Hidden players who were caught although another got away. */
  caught?: Seat[]
}

/** A stored result, with the name of whoever held each seat. */
export interface Revealed extends Result {
  names: Text[]
}

/** Chooses one of several ways to say a thing, by the public dice. */
export type Vary = (...lines: Message[]) => Message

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
  columns: Column[]
  /** The columns that decide the places. */
  ranked: Column[]
  /** A seat's clues for the record, where they are not in the clue log. */
  cluesOf?: (play: Play, seat: Seat) => string[]
  /** Names for the game's own choices on a ballot. */
  ballotNames?: Record<string, Message>
}

export interface TeamLook {
  name: Message
  shape: Shape
}

export interface Finish {
  /** Set where teams are ranked, and not people. */
  teams?: Record<string, TeamLook>
  /** Set where nobody is ranked: how a co-operative game reports its total. */
  sharedVerdict?: (points: number, rounds: number) => Message
  /** A headline for the end of the game, where “Ada wins” would not say it well. */
  headline?: (context: GameContext) => Text | null
  playoff: boolean
  /** A rule by which a finished game can have no winner. */
  noWinner?: { applies: (context: GameContext) => boolean; verdict: Message }
  stoppedEarly: Message
}

export interface Secrecy {
  /** The host is a player, so the console is sent no secret. */
  everyonePlays: boolean
  /** Who voted for whom is never shown, and is destroyed. */
  anonymous: boolean
  /** Slips show a word and no role, so nobody is told their own side. */
  unaware?: boolean
}

/** What those on the bench guess. */
export interface AudienceGuess {
  /** It must rest on public facts alone. */
  question: (play: Play) => Question<Text>
  isRight: (play: Play, value: string[]) => boolean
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
  /** Stores its answers under another action's id, so that the two share one order. */
  storedAs?: string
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
  warnings: ((play: Play) => Message | null)[]
}
