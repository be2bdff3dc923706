export interface CodePair<Words = string> {
  words: Words[]
  /** One for each word, where the slips can have pictures. */
  pictures?: string[]
  /** Who held each word. Null until the reveal. */
  holders: number[] | null
  /** They named each other. */
  matched: boolean
}

export interface PartnersBoard<Words = string> {
  pairs: CodePair<Words>[]
}
