import { z } from 'zod'

export const nightKindSchema = z.enum(['regular', 'friendly', 'guest', 'demo'])
export const paceSchema = z.enum(['relaxed', 'steady', 'brisk'])

export type NightKind = z.infer<typeof nightKindSchema>
export type Pace = z.infer<typeof paceSchema>
