import type { Avatar } from '../people/avatar'
import type { Question } from '../game/question'

/** The secret side of a slip. Every role's has the same three parts. */
export interface SlipContent<Words = string> {
  label: Words
  main: Words
  /** `main` is a sentence, which is fitted to a slip of one size. */
  isSentence?: boolean
  translation?: Words
  note: Words
  /** Every slip of a deal has each of these two, or none has. */
  category?: Words
  definition?: Words
  /** For someone who plays with pictures: that of `main`. */
  picture?: string
  /** With it, that of the label. */
  badge?: string
}

/** A game's view for one seat, which its own phone stage draws. */
export interface SeatStageView {
  game: string
  view: unknown
}

export interface Handover<Words = string> {
  kind: 'handover'
  stepVersion: number
  seat: number
  name: Words
  /** Null for a group. */
  avatar: Avatar | null
  intro: Words
  /** For a group, or something to copy: its content stays up without being held. */
  staysUp: boolean
  content: SlipContent<Words> | null
  /** For a group: the same content in each other language that one of them reads. */
  otherLanguages?: { language: string; content: SlipContent<Words> }[]
  question: Question<Words> | null
  stage: SeatStageView | null
  /** Set where a group ticks the question's list together: what is ticked on all their screens. */
  ticked?: string[]
  /** What the button that asks for a fresh deal says. */
  newWord: Words | null
  nextName: Words | null
}

export type SlipView<Words = string> =
  | { kind: 'closed' }
  | { kind: 'screen-check'; stepVersion: number; oneScreen: boolean }
  | Handover<Words>
