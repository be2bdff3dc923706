import { z } from 'zod'
import { readingSchema, type Reading } from '../text/text-schemas'
import { id, whole } from '../util/schemas'
import type { Avatar } from './avatar'
import { avatarSchema } from './avatar-schema'

export const personSchema = z.object({
  id,
  name: z.string(),
  avatar: avatarSchema,
  reading: readingSchema.optional(),
  /** What they have typed for Guests' words, and has yet to be played. No screen is sent them. */
  words: z.array(z.string()).optional(),
  present: z.boolean(),
  played: whole,
  /** Rounds sat out since they last played. */
  waited: whole,
  /** Rounds that they are not owed, because they were not here. */
  excused: whole,
  /** A number for each of their latest rounds, which they share with their table-mates. */
  satAt: z.array(whole),
})

export type Person = z.infer<typeof personSchema>

/** The record of someone who has just come. */
export function noRoundsYet(): Pick<Person, 'present' | 'played' | 'waited' | 'excused' | 'satAt'> {
  return { present: true, played: 0, waited: 0, excused: 0, satAt: [] }
}

export interface Named {
  id: string
  name: string
}

/** Someone who was last here under format 1 has no avatar. */
export interface Player extends Named {
  avatar?: Avatar
  reading?: Reading
}
