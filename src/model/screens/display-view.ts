import type { Drawing } from '../game/drawing'
import type { Avatar } from '../people/avatar'
import type { TableBadge } from '../game/tables'
import type { ClockView } from './clock-view'
import type { Look } from './look'
import type { Moment } from './moment'
import type { PictureName } from './pictures'

export type Shape = 'circle' | 'triangle'

export interface SeatView<Words = string> {
  number: number
  name: string
  avatar: Avatar
  /** What it has put in the clue log. */
  clues: Words[]
  lit: boolean
  /** It is out of the round. */
  out: boolean
  team: { name: Words; shape: Shape } | null
  /** A few words on what this seat is doing or has done. */
  mark: Words | null
  /** A small picture beside the face, such as a thumb. */
  token: { picture: PictureName; label: Words } | null
  votes: number
  /** The slip, once it is face up. `hidden` marks a hidden role. */
  slip: { text: Words; hidden: boolean } | null
  /** Its mark, or else its team, is the name of its role, which its slip shows too. */
  repeatsSlip: boolean
  points: number
}

export interface Row<Words = string> {
  label?: Words
  text: Words
  values?: string[]
  shape?: Shape
  avatar?: Avatar
  picture?: string
  /** Where it stood in the list before the last round. */
  previousIndex?: number
  strong?: boolean
}

export interface Panel<Words = string> {
  title: Words
  /** Set where the display may draw it another way, or leave it to the console. */
  topic?:
    | 'how-to'
    | 'coaching'
    | 'settings'
    | 'standings'
    | 'clues'
    | 'ballots'
    | 'audience'
    | 'word-board'
  style: 'lines' | 'chips' | 'steps' | 'scores'
  /** Headings for the rows' values. */
  columns?: Words[]
  rows: Row<Words>[]
}

export type Figure<Words = string> =
  { kind: 'count-three' } | { kind: 'progress'; done: number; total: number; label: Words }

/** A game's colours, from one hue of the colour wheel, and the pattern behind its stage. */
export interface StageSet {
  hue: number
  emblem: PictureName
  pattern:
    | 'spotlight'
    | 'rays'
    | 'dots'
    | 'stripes'
    | 'stars'
    | 'waves'
    | 'grid'
    | 'hills'
    | 'halves'
    | 'rooftops'
    | 'rooftops-at-night'
}

/** One of the roles that a game has dealt, where it is public which. */
export interface CastMember<Words = string> {
  name: Words
  picture: PictureName
  count: number
  /** How many of them the room has seen go out. */
  out: number
}

/** A part of a round, as it is retold afterwards. */
export interface Chapter<Words = string> {
  title: Words
  /** `seats` are those whom the line is about. With `putsOut`, they go out by it. */
  lines: { text: Words; picture: PictureName; seats: number[]; putsOut?: boolean }[]
}

/** All that the room may know. In every view, `Words` is `Text` until main has translated it. */
export interface DisplayView<Words = string> {
  look: Look
  blank: boolean
  testCard: boolean
  demo: boolean
  /** Where phones can join, while that is switched on. */
  join: string | null

  /** The id of the game whose picture is shown. */
  art: string | null
  title: Words
  /** Whether `title` names a game, and not the product. */
  titled: boolean
  progress: Words
  /** Set where this is the picture of one of several tables. */
  table?: TableBadge<Words>
  /** What everyone needs in sight for the whole round, such as the word's category. */
  banner?: Words
  headline: Words
  /** The sentence that the host reads aloud. */
  say: Words
  /** The same in the night's second language. */
  secondSay?: { language: string; text: Words }
  cue: 'turn' | 'reveal' | 'fanfare' | null
  seats: SeatView<Words>[]
  clock: ClockView | null
  figure: Figure<Words> | null
  panels: Panel<Words>[]
  notes: Words[]
  /** What is holding the game up, such as a sleeping phone. It is shown large, in place of the notes. */
  call: Words | null
  set: StageSet
  /** What is staged in place of the game's own stage, if anything. */
  moment: Moment<Words> | null
  /** Something is being turned over, a piece at a time. */
  suspense: boolean
  /** The game's public view, for its own stage. Its type is in the game's folder. */
  board: unknown
  paused: boolean
  /** Goes up when the host hurries a moment along. */
  hurried: number
}

/** A table's picture in words, for a screen that is too small for its stage. */
export type SmallStage<Words = string> = Pick<
  DisplayView<Words>,
  'banner' | 'headline' | 'say' | 'seats' | 'clock' | 'figure' | 'panels' | 'notes' | 'call'
> & { moment: Moment['kind'] | null; drawing?: Drawing }
