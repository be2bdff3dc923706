import { z } from 'zod'
import type { Play } from '../engine/types'

/** What a game draws besides its slips. */
export interface DealData<Value> {
  /** Gives the `data` of a deal. */
  store: (value: Value) => { data: unknown }
  of: (play: Play) => Value
}

export function defineDealData<Value>(schema: z.ZodType<Value>): DealData<Value> {
  return { store: (data) => ({ data }), of: (play) => schema.parse(play.round.deal.data) }
}
