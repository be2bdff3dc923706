import { z } from 'zod'

export const exportRequestSchema = z.strictObject({
  night: z.string().min(1).max(100),
  format: z.enum(['csv', 'pdf']),
})

export type ExportRequest = z.infer<typeof exportRequestSchema>

export type DocumentReply =
  | { ok: true; message: string | null }
  /** `printable` is the address of a page that the host can print instead. */
  | { ok: false; reason: string; printable?: string }
