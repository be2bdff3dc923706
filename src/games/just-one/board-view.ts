export interface JustOneBoard<Words = string> {
  found: number
  goal: number
  /** The typed clues that were not cancelled, once the guesser may see them. */
  clues: { seat: number; text: string }[]
  /** Null until the guess has been judged. */
  prompt: Words | null
  picture?: string
}
