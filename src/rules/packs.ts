import { z } from 'zod'

const text = z.string().trim().min(1).max(60)

const entrySchema = z.object({
  text,
  /** A related word for the imposter in decoy mode. */
  decoy: text.optional(),
  /** The other half of a code pair. */
  partner: text.optional(),
  /** What the thief steers a story toward. */
  steer: text.optional(),
  /** The first sentence of a story. */
  opening: z.string().max(120).optional(),
})

const entries = z.array(entrySchema).default([])

export const packSchema = z.object({
  id: z.string(),
  name: text,
  words: entries,
  /** Words that only Just One adds to `words`. */
  prompts: entries,
  locations: entries,
  pairs: entries,
  stories: entries,
})

export type Entry = z.infer<typeof entrySchema>
export type Pack = z.infer<typeof packSchema>
export type Section = Exclude<keyof Pack, 'id' | 'name'>
