import type { Avatar } from '../people/avatar'

export interface Choice<Words = string> {
  id: string

  label: Words
  /** Set where the choice is a person. */
  avatar?: Avatar
  /** The key that picks it. */
  key?: string
  detail?: Words
  /** It cannot be picked together with another. */
  alone?: boolean
  /** Why it is not taken. It looks like the rest until it is picked, so that a list gives no role away. */
  refusal?: Words
  /** For the host's eyes alone: it belongs to the hidden side, or it is out. */
  look?: 'hidden' | 'out'
}

export interface PickQuestion<Words = string> {
  kind: 'pick'
  prompt: Words
  choices: Choice<Words>[]
  min: number
  max: number
  /** Set where it asks for totals: how often one choice can be picked. */
  maxEach?: number
  /** What is picked to begin with. */
  preset: string[]
  /** What the button says when nothing is picked. */
  none?: Words
}

export interface TextQuestion<Words = string> {
  kind: 'text'
  prompt: Words
  maxLength: number
  /** What the button says when nothing is typed. Without it, text is required. */
  none?: Words
}

/** One that the game's own phone stage asks, such as a number or a drawn line. */
export interface CustomQuestion<Words = string> {
  kind: 'custom'
  prompt: Words
  /** No button answers it for nothing. */
  none?: never
  /** What a simulated player answers. */
  example: Answer
  /** The answer as it is stored, or undefined if it is none. No view carries this. */
  parse?: (given: Answer) => Answer | undefined
}

export type Question<Words = string> =
  PickQuestion<Words> | TextQuestion<Words> | CustomQuestion<Words>

/** A list of the ids picked, a list of the one text typed, or whatever a custom question takes. */
export type Answer = string | number | boolean | null | object

/** One choice of a list, ticked or unticked. */
export interface Tick {
  choice: string
  ticked: boolean
}
