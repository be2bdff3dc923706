import type { Text } from '../../../model/text/message'

export interface Puzzle {
  /**
   * Equal for puzzles with the same story, names and facts, whichever corner holds which packet.
   * It encodes the answer, so it is as secret as the answer is.
   */
  key: string
  /** Public. */
  question: Text
  /** Public, in display order. */
  candidates: string[]
  packets: [Text, Text]
  answer: string
  reasoning: Text
}
