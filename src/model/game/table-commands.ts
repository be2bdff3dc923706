import { z } from 'zod'
import { declare, flag, key, seat } from '../connection/declare'

/** For a game at several tables. */
export const tableCommands = {
  /** Takes its sender to one table, or back to the whole room. */
  'open-table': declare(['console', 'remote'], 'any-step', { table: seat.nullable() }),
  /** Between rounds: moves the display on, or with `seats` to who sits where. */
  'advance-room': declare(['console', 'remote'], 'this-step', { seats: flag.optional() }),
  'hurry-table': declare(['console', 'remote'], 'any-step', {}),
  /** `round` is the one that was in play when the host decided. */
  'void-table': declare(['console', 'remote'], 'any-step', { round: key }),
  'seat-person': declare(['console', 'remote'], 'any-step', { person: key, table: seat }),
  /** Null takes the pin away. */
  'pin-people': declare(['console'], 'any-step', {
    people: z.tuple([key, key]),
    together: flag.nullable(),
  }),
}
