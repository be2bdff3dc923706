import { z } from 'zod'

const volume = z.number().min(0).max(1)

export const lookSchema = z.strictObject({
  theme: z.enum(['dark', 'light']),
  sound: z.boolean(),
  motion: z.boolean(),
  cueVolume: volume,
  bedVolume: volume,
  narrator: z.boolean(),
})

export const DEFAULT_LOOK: Look = {
  theme: 'dark',
  sound: true,
  motion: true,
  cueVolume: 0.7,
  bedVolume: 0.4,
  narrator: false,
}

export type Look = z.infer<typeof lookSchema>
