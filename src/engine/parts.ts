import type { Family } from '../model/game/setup-view'
import type { Round, Seat, Settings } from '../model/game/state'
import type { Result } from '../model/history/facts'
import type { Entry, Section } from '../model/packs/packs'
import type { Shape, StageSet } from '../model/screens/display-view'
import type { PictureName } from '../model/screens/pictures'
import type { Message, Text } from '../model/text/message'
import type { Option } from './option'
import type { Random } from './random'

// The parts of a recipe that do not read a round in play.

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
  /** Set where nothing repeats within a game. A smaller pool makes a smaller deck. */
  deck?: {
    size: number
    /** Says how a smaller one is played. */
    describe: (size: number) => Message
    /** The last line of the how-to, for a deck of that size. */
    howTo: (size: number) => Message
  }
  /** Set where the room sees the material, so that a veto is about that. It is what the host then presses. */
  replacement?: Message
  /** Set where a word is dealt with its category: the fewest that a category must hold. */
  categorySize?: number
  /** Set where a decoy may be dealt as the secret, so that a category must be true of both. */
  swapsDecoy?: boolean
  /** Set where guests' words can be played: whether one can be dealt with its authors in those seats. */
  takesGuestWord?: (authors: Seat[], lineUp: LineUp) => boolean
  /** The table is shown a list, drawn openly, of which the secret is one. */
  hasBoard?: boolean
  /** Knowing the pool tells nobody their role, so an organiser who plays has no need to show it. */
  isHarmlessToKnow?: boolean
  /** The draw itself is public. */
  drawnOpenly?: boolean
  /** Leaves out the entries that do not suit the game, or the value of one of its options. */
  filter?: { option?: Option; fits: (entry: Entry, settings: Settings) => boolean }
}

export interface Dice {
  /** For draws that the players may see. */
  open: Random
  /** For draws that they may not. */
  secret: Random
  /** A rehearsal uses up no material. */
  rehearsal: boolean
}

export interface Dealer extends Dice {
  pool: Entry[]
  /** The seats that must not be dealt the hidden role. Drawing a guest's word adds its authors. */
  cleared: Seat[]
  /** The entries that the pool's rules allow to be drawn next. */
  fresh: () => Entry[]
  /** Draws one entry by the pool's rules, and marks it as this deal's material. */
  draw: (from?: Entry[]) => Entry
  /** Marks material that has no pool. False if it was ever used before. */
  claim: (key: string) => boolean
}

/** Who plays one round. */
export type LineUp = Pick<Round, 'seats' | 'opener'>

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

export interface TeamLook {
  name: Message
  shape: Shape
}

export interface Secrecy {
  /** The host is a player, so the console is sent no secret. */
  everyonePlays: boolean
  /** Who voted for whom is never shown, and is destroyed. */
  anonymous: boolean
  /** Slips show a word and no role, so nobody is told their own side. */
  unaware?: boolean
}
