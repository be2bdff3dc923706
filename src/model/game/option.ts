import { z } from 'zod'

const rowsSchema = z.array(z.record(z.string(), z.string()))

export const optionValueSchema = z.union([z.string(), z.record(z.string(), z.number()), rowsSchema])

/** The id of a choice, a typed text, a count for each of several things, or rows that the host fills in. */
export type OptionValue = z.infer<typeof optionValueSchema>
export type OptionRows = z.infer<typeof rowsSchema>

export interface CountField<Words = string> {
  id: string
  label: Words
  min: number
  max: number
}

/** Its first field names the row. */
export interface RowFields<Words = string> {
  add: Words
  max: number
  /** One with no choices is typed. */
  fields: {
    id: string
    label: Words
    choices?: { id: string; label: Words }[]
    maxLength?: number
  }[]
}

export function countsIn(value: OptionValue): Record<string, number> {
  return typeof value === 'string' || Array.isArray(value) ? {} : value
}

export function rowsIn(value: OptionValue | undefined): OptionRows {
  return Array.isArray(value) ? value : []
}
