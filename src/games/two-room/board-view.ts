import type { Shape } from '../../model/screens/display-view'

export interface TwoRoomBoard<Words = string> {
  question: Words
  candidates: string[]
  /** A packet's text is null until it has been read out. */
  packets: { corner: Words; shape: Shape; text: Words | null }[]
}
