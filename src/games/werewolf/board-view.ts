import type { CastMember, Chapter } from '../../model/screens/display-view'

export type Sky = 'dusk' | 'night' | 'dawn' | 'day'

export interface VillageBoard<Words = string> {
  sky: Sky
  cast: CastMember<Words>[]
  /** Those whom the room knows to be out. */
  ghosts: number[]
  /** While the game is being retold: the chapter so far. */
  page: Chapter<Words> | null
}

/** What each role of the cast does. It is the same on every phone. */
export interface CastSheet<Words = string> {
  roles: { name: Words; count: number; power: Words }[]
}
