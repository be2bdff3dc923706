import type { Drawing } from '../game/drawing'
import type { TableBadge } from '../game/tables'
import type { NamedAvatar } from '../people/avatar'
import type { ClockView } from './clock-view'

// What the room and the host are shown of several tables.

/** Who sits at a table. */
export interface TableList<Words = string> {
  badge: TableBadge<Words>
  people: NamedAvatar[]
}

/** A table in play. It gives away nothing of its reveal, which the room is shown later. */
export interface TableTile<Words = string> {
  badge: TableBadge<Words>
  people: (NamedAvatar & { lit: boolean })[]
  step: Words
  /** Who has the floor, or how far the step has got. */
  detail: Words
  clock: ClockView | null
  state: 'playing' | 'paused' | 'done'
  drawing?: Drawing
}

/** How a table's round ended. */
export interface TableResult<Words = string> {
  badge: TableBadge<Words>
  verdict: Words
  /** Those who were hiding. */
  hidden: NamedAvatar[]
  escaped: boolean | null
  answer: Words | null
  picture?: string
  drawing?: Drawing
  /** What happened, or the score that the table shares, where nobody was hiding. */
  detail: Words
}

/** One line for the host. */
export interface TableStatus<Words = string> {
  badge: TableBadge<Words>
  step: Words
  detail: Words
  state: 'playing' | 'slow' | 'stuck' | 'done'
  why: Words | null
}

/** A request for a pause, which names no person. */
export interface PauseRequest<Words = string> {
  table: number | null
  text: Words
}

/** Who sits where in the next round, for the host to change. */
export interface SeatingView<Words = string> {
  tables: { badge: TableBadge<Words>; device: Words; people: (NamedAvatar & { id: string })[] }[]
  whyFixed: Words | null
}

export interface PinView<Words = string> {
  people: [string, string]
  text: Words
}
