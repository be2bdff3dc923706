import { z } from 'zod'

export const optionValueSchema = z.union([z.string(), z.record(z.string(), z.number())])

/** The id of a choice, a typed text, or a count for each of several things. */
export type OptionValue = z.infer<typeof optionValueSchema>
