import { z } from 'zod'

// Results are kept as facts, so that a later change of rules or packs cannot rewrite them.

export const awardSchema = z.object({
  /** Null for a point that the whole table shares. */
  person: z.string().nullable(),
  column: z.enum(['points', 'reasoning', 'process']),
  reason: z.string(),
  points: z.number().int(),
})

export const seatFactSchema = z.object({
  person: z.string(),
  team: z.string().nullable(),
  role: z.string(),
  word: z.string().nullable(),
  clues: z.array(z.string()),
  /** The person named, if the ballot named one. */
  votedFor: z.string().nullable(),
  /** Any other ballot, such as PASS. */
  ballot: z.string().nullable(),
  votes: z.number().int().nullable(),
})

export const resultSchema = z.object({
  verdict: z.string(),
  summary: z.string(),
  answer: z.string().nullable(),
  corrected: z.boolean(),
  voided: z.boolean(),
  seats: z.array(seatFactSchema),
  awards: z.array(awardSchema),
})

export type Award = z.infer<typeof awardSchema>
export type Column = Award['column']
export type SeatFact = z.infer<typeof seatFactSchema>
export type Result = z.infer<typeof resultSchema>

export interface RoundRecord extends Result {
  id: string
  kind: 'scored' | 'teaching' | 'playoff'
  number: number
}

export interface Placing {
  /** A person's id, or a team's name. */
  id: string
  isTeam: boolean
  /** Null where the game ranks nobody. */
  place: number | null
  rounds: number
  points: number
  reasoning: number
  process: number
  /** The columns that rank, added up. */
  score: number
  playoff: number | null
}

export interface GameRecord {
  id: string
  position: number
  game: string
  name: string
  status: 'playing' | 'finished' | 'unfinished'
  verdict: string
  settings: string[]
  cards: { id: string; name: string; points: number }[]
  placings: Placing[]
  rounds: RoundRecord[]
}

export interface NightRecord {
  id: string
  startedAt: string
  people: { id: string; name: string }[]
  games: GameRecord[]
}
