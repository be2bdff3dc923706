import type { Avatar } from './avatar'
import type { Question } from './question'

/** The secret side of a slip. Every role's has the same three parts. */
export interface Face<Words = string> {
  label: Words
  main: Words
  translation?: Words
  note: Words
  /** For someone who plays with pictures: that of `main`. */
  picture?: string
  /** With it, that of the label. */
  badge?: string
}

export interface Handover<Words = string> {
  kind: 'handover'
  opening: number
  seat: number
  name: Words
  /** Null for a group. */
  avatar: Avatar | null
  intro: Words
  /** For a group, or something to copy: the face stays up without being held. */
  staysUp: boolean
  face: Face<Words> | null
  /** For a group: the same face in each other language that one of them reads. */
  otherFaces?: { language: string; face: Face<Words> }[]
  question: Question<Words> | null
  /** Set where a group ticks the question's list together: what is ticked on all their screens. */
  ticked?: string[]
  /** What the button that asks for a fresh deal says. */
  newWord: Words | null
  nextName: Words | null
}

export type SlipView<Words = string> =
  | { kind: 'closed' }
  | { kind: 'screen-check'; opening: number; oneScreen: boolean }
  | Handover<Words>
