import type { CastMember } from '../../model/screens/display-view'

export interface UndercoverBoard<Words = string> {
  day: number
  cast: CastMember<Words>[]
  /** For each seat, what it has put in the clue log, by day. */
  clues: { day: number; text: Words }[][]
}
