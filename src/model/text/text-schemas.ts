import { z } from 'zod'
import { needsTranslation, type Term, type Text } from './message'

export const textSchema = z.union([
  z.string(),
  z.custom<Text>((value) => typeof value === 'object' && value !== null && needsTranslation(value)),
])

export const termSchema: z.ZodType<Term> = z.object({
  text: z.string(),
  wordings: z.record(z.string(), z.string()),
  picture: z.string().optional(),
})

export const readingSchema = z.strictObject({
  /** Null for the night's language. */
  language: z.string().max(20).nullable(),
  pictures: z.boolean(),
})

/** How one person reads their slip and their phone. */
export type Reading = z.infer<typeof readingSchema>
