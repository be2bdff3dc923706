import type { Drawing } from '../game/drawing'
import type { Avatar } from '../people/avatar'
import type { PictureName } from './pictures'
import type { TableList, TableResult, TableTile } from './table-views'

/** The ballots for one choice. */
export interface Pile<Words = string> {
  label: Words
  /** Null for a choice that is no player. */
  seat: number | null
  /** It is a pass or a spoilt ballot. */
  blank: boolean
  count: number
  /** In seat order. Empty in an anonymous vote. */
  voters: number[]
}

/** All who share one of the first three places. */
export interface PodiumStep<Words = string> {
  place: number
  names: Words
  avatars: Avatar[]
  points: number
  /** The points in words, which say whether they are a game's own or placing points. */
  score: Words
}

export interface Honour<Words = string> {
  title: Words
  picture: PictureName
  names: Words
  avatars: Avatar[]
  reason: Words
}

export interface Unmasking<Words = string> {
  kind: 'unmasking'
  seats: number[]
  /** Null where they were neither caught nor won, as when nobody finds Insider's theme. */
  escaped: boolean | null
  /** Those of them who were caught although another got away. */
  caught: number[]
  /** Those who voted for them. Empty after an anonymous vote. */
  accusers: number[]
  banner: Words
  answer: Words | null
  /** The answer's. */
  picture?: string
  /** Their lines in it are drawn again. */
  drawing?: Drawing
}

export interface Exhibit<Words = string> {
  drawing: Drawing
  title: Words
}

/** With no steps, nobody is ranked, and the whole cast takes a bow. */
export interface Podium<Words = string> {
  kind: 'podium'
  steps: PodiumStep<Words>[]
  cast: Avatar[]
  /** Shown one at a time, at the end of the night. */
  honours: Honour<Words>[]
  /** The drawings, a few to a page. They follow the honours. */
  gallery: Exhibit<Words>[][]
}

type SharedMoment<Words> =
  | { kind: 'lobby' }
  | { kind: 'title' }
  | { kind: 'votes'; piles: Pile<Words>[] }
  | Unmasking<Words>
  | { kind: 'standings' }
  | { kind: 'break' }
  | { kind: 'seating'; tables: TableList<Words>[] }
  | { kind: 'tables'; tables: TableTile<Words>[] }
  | { kind: 'round-up'; tables: TableResult<Words>[] }
  | Podium<Words>

/** A screen that every game stages alike. With `onOwnStage` the game draws it, to the same timing and sounds. */
export type Moment<Words = string> = SharedMoment<Words> & { onOwnStage?: boolean }

/** Until every table's result has been turned over. */
export const ROUND_UP_MS = 6000

const sentenceDelays: Partial<Record<Moment['kind'], number>> = {
  votes: 2000,
  unmasking: 3200,
  podium: 2000,
  'round-up': ROUND_UP_MS,
}

/** A sentence that gives a result away is shown, and spoken, only once the picture has told it. */
export function sentenceDelayMs(kind?: Moment['kind'] | null): number {
  return (kind && sentenceDelays[kind]) || 0
}

/** Until an unmasking's points have landed. */
export const UNMASKING_MS = 4400
