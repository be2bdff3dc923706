import { z } from 'zod'
import { settingsSchema } from '../game/state'
import { id, whole } from '../util/schemas'

export const plannedSchema = z.discriminatedUnion('kind', [
  /** Its options hold only what was chosen for it. The rest are the host's usual ones. */
  z.object({ kind: z.literal('game'), settings: settingsSchema }),
  z.object({ kind: z.literal('break'), minutes: whole }),
])

const programmeItemSchema = z.object({
  id,
  plan: plannedSchema,
  /** The one that is `ready` is in set-up, or is the break that is on. */
  status: z.enum(['waiting', 'ready', 'started']),
})

export const programmeSchema = z.object({
  items: z.array(programmeItemSchema),
  /** How many are expected, and how many of them have not played before. */
  players: whole.nullable(),
  newcomers: whole,
  /** The time that the host has, if they said. */
  minutes: whole.nullable(),
  /** When it should be over, fixed as it gets under way. */
  dueAt: z.iso.datetime().nullable(),
  break: z.object({ startedAt: z.iso.datetime(), minutes: whole, over: z.boolean() }).nullable(),
})

export function emptyProgramme(): Programme {
  return { items: [], players: null, newcomers: 0, minutes: null, dueAt: null, break: null }
}

export type Plan = z.infer<typeof plannedSchema>
export type ProgrammeItem = z.infer<typeof programmeItemSchema>
export type Programme = z.infer<typeof programmeSchema>
