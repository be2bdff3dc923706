import type { PastNight } from '../protocol/host-view'
import type { Pack } from './packs'
import type { Random } from './random'

/** What is known apart from tonight. */
export interface Library {
  packs: Pack[]
  knownPeople: { id: string; name: string }[]
  lastNight: PastNight | null
}

/** Everything impure that a command may need, handed in from outside. */
export interface World extends Library {
  /** Monotonic milliseconds. */
  now: number
  /** The wall clock, in ISO form. */
  date: string
  newId: () => string
  /** For draws that the table may see. */
  open: Random
  /** For draws that it may not. */
  secret: Random
}
