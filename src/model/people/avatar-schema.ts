import { z } from 'zod'
import { COLOURS, FACES } from './avatar'

// Apart from avatar.ts, so that the display and the phones need not load zod.
export const avatarSchema = z.object({ face: z.enum(FACES), colour: z.literal(COLOURS) })
