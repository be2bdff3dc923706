export interface SpyBoard<Words = string> {
  places: Words[]
  /** One for each place. */
  pictures: string[]
  /** Who asks, and who answers, unless the asker picks aloud. */
  question: [number, number | null] | null
}
