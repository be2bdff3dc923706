import { z } from 'zod'
import { id, whole } from '../util/schemas'

const phoneSchema = z.object({
  /** The phone's public key. */
  key: id,
  /** For the code that the host compares. */
  salt: id.default(''),
  /** The address at which it joined. A browser keeps the phone's private key for that address alone. */
  joinUrl: z.string().nullable().default(null),
  /** The step version at which the remote let it in, if that was for a seat of the round in play. */
  letInByRemote: whole.optional(),
  name: z.string(),
  /** Null for a name that is not on the roster yet. */
  person: id.nullable(),
  /** Set for a table's shared device, which has no person: the table that it serves, or asks to. */
  table: whole.optional(),
  approved: z.boolean(),
  /** The language that was chosen on it before it had a seat. */
  language: id.optional(),
})

export const roomSchema = z.object({
  on: z.boolean().default(false),
  /** When the host last switched phones on or off. */
  switchedAt: z.iso.datetime().optional(),
  /** The network address that the host chose, if they did. */
  address: z.string().nullable().default(null),
  phones: z.array(phoneSchema).default([]),
  /** Phones that lost their seat or their request, so that each can be told why. */
  turnedAway: z
    .array(
      z.object({
        key: id,
        why: z.enum(['refused', 'dropped', 'replaced', 'left']),
        language: id.optional(),
      }),
    )
    .default([]),
  /** Phones that lost a seat whose slip they had been sent, and the round in which they did. */
  formerSeats: z.array(z.object({ key: id, round: id, person: id })).default([]),
  /** Once the night has ended: whose each phone was, so that it can show their place. */
  farewells: z.array(z.object({ key: id, person: id })).default([]),
  /** The key of the phone that is the organiser's remote. */
  remote: id.nullable().default(null),
  /** The one-time code that is on the console, and the wrong tries at it so far. */
  pairing: z
    .object({ code: id, shownAt: z.iso.datetime(), misses: whole })
    .nullable()
    .default(null),
})

export type Phone = z.infer<typeof phoneSchema>
export type TurnedAway = z.infer<typeof roomSchema>['turnedAway'][number]
