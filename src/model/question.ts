import type { Avatar } from './avatar'

export interface Choice<Words = string> {
  id: string
  /** What is stored in place of `id`, where a released id was a piece of English. */
  storedAs?: string
  label: Words
  /** Set where the choice is a person. */
  avatar?: Avatar
  /** The key that picks it. */
  key?: string
  detail?: Words
  /** It cannot be picked together with another. */
  alone?: boolean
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

/** An answer is the ids picked, or the one text typed. */
export type Question<Words = string> = PickQuestion<Words> | TextQuestion<Words>

/** One choice of a list, ticked or unticked. */
export interface Tick {
  choice: string
  ticked: boolean
}
