import { z } from 'zod'
import { declare, flag, key, seat, text } from '../connection/declare'

const item = key.optional()
const amount = z.number().min(-1e6).max(1e6)

export const programmeCommands = {
  'set-title': declare(['console'], 'any-step', { title: text }),
  'open-programme': declare(['console'], 'always', { open: flag, item }),
  'expect-people': declare(['console'], 'any-step', { players: amount, newcomers: amount }),
  /** `tables` says whether a crowd is to play at several. */
  'suggest-programme': declare(['console'], 'any-step', {
    minutes: amount,
    tables: flag.optional(),
  }),
  'plan-game': declare(['console'], 'any-step', { game: key }),
  'plan-favourite': declare(['console'], 'any-step', { name: text }),
  /** Adds a break, or changes the length of one. */
  'plan-break': declare(['console'], 'any-step', { minutes: amount, item }),
  'move-item': declare(['console'], 'any-step', { item: key, to: seat }),
  'skip-item': declare(['console', 'remote'], 'any-step', { item: key }),
  'extend-break': declare(['console', 'remote'], 'any-step', {}),
  'save-programme': declare(['console'], 'any-step', {}),
  'load-programme': declare(['console'], 'any-step', { title: text }),
  'forget-programme': declare(['console'], 'any-step', { title: text }),
}
