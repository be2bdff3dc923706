import { z } from 'zod'
import { LANGUAGE_CODES } from '../text/languages'
import { DETAILS } from './entry-details'
import { packKindSchema, type PackEntry, type PackKind } from './packs'

const text = z.string().max(5000)
const columnRoleSchema = z.union([
  z.enum(['word', 'decoy', 'translation', ...DETAILS, 'job', 'unused']),
  // The word or its decoy in another language, such as `word:es`.
  z.templateLiteral([z.enum(['word', 'decoy']), ':', z.enum(LANGUAGE_CODES)]),
])

/** How to read a list. Whatever is left out, the reader chooses. */
export const readingChoicesSchema = z.object({
  /** It only settles doubts: the content decides the format. */
  fileName: text.optional(),
  encoding: text.optional(),
  /** A workbook's sheet, or a list in JSON, by name. */
  list: text.optional(),
  /** What splits a line: one of the preview's separators by id, or any text. */
  separator: text.min(1).optional(),
  /** False reads every row as an entry, titles and section headings too. */
  header: z.boolean().optional(),
  kind: packKindSchema.optional(),
  /** By heading, letter or number from 1. A column that is not named is not read. */
  columns: z
    .array(z.object({ column: text, role: columnRoleSchema }))
    .max(100)
    .optional(),
})

export type ColumnRole = z.infer<typeof columnRoleSchema>
export type ReadingChoices = z.infer<typeof readingChoicesSchema>

export interface PackPreview<Words = string> {
  entries: PackEntry[]
  skipped: { line: number; text: string; reason: Words }[]
  /** What the reader assumed. */
  notes: Words[]
  /** Why this reading cannot be trusted until the host has chosen. */
  doubt: Words | null
  name: string | null
  kind: PackKind | null
  /** It may be places with their jobs, or categories with their words. */
  eitherKind: boolean
  /** The first rows, from the header on. */
  rows: { line: number; cells: string[] }[]
  columns: { label: string; role: ColumnRole }[]
  /** Null where JSON's keys or Anki's header lines head the columns. */
  header: boolean | null
  list: string
  lists: string[]
  /** Null for a workbook, JSON or an Anki export. */
  separator: string | null
  separators: { id: string; label: Words }[]
  /** Null for a workbook. */
  encoding: string | null
  encodings: { id: string; label: Words }[]
}
