import { z } from 'zod'
import { PAPERS } from './paper'

const id = z.string().min(1).max(200)

const scoresRequestSchema = z.strictObject({
  format: z.enum(['csv', 'json', 'pdf']),
  /** With none of these, everything is exported. */
  night: id.optional(),
  /** Counted from 1 within the night. */
  game: z.number().int().min(1).optional(),
  group: id.optional(),
  /** In place of a group and two days. */
  season: id.optional(),
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
  separator: z.enum([',', ';']).optional(),
  paper: z.enum(PAPERS).optional(),
})

const packRequestSchema = z.strictObject({ format: z.enum(['csv', 'json']), pack: id })

const backupRequestSchema = z.strictObject({ format: z.literal('db') })

export const exportRequestSchema = z.union([
  scoresRequestSchema,
  packRequestSchema,
  backupRequestSchema,
])

export type ScoresRequest = z.infer<typeof scoresRequestSchema>
export type ExportRequest = z.infer<typeof exportRequestSchema>

export type DocumentReply =
  | { ok: true; message: string | null }
  /** `printable` is the address of a page that the host can print instead. */
  | { ok: false; reason: string; printable?: string }
