import { z } from 'zod'
import { declare, key, text } from '../connection/declare'
import { optionValueSchema } from './option'

/** Names a game of the programme, where the command is not for the one in set-up. */
const item = key.optional()
const keys = z.array(key).max(500).optional()

export const setupCommands = {
  'choose-game': declare(['console', 'remote'], 'any-step', { game: key, item }),
  'set-option': declare(['console', 'remote'], 'any-step', {
    option: key,
    value: optionValueSchema,
    item,
  }),
  'set-variants': declare(['console', 'remote'], 'any-step', { add: keys, remove: keys, item }),
  /** Main says which way, so quick presses need not wait for each other's views. */
  'toggle-variant': declare(['console'], 'any-step', { variant: key, item }),
  'share-equally': declare(['console', 'remote'], 'any-step', {}),
  'save-favourite': declare(['console'], 'any-step', { name: text }),
  'forget-favourite': declare(['console'], 'any-step', { name: text }),
  'load-favourite': declare(['console'], 'any-step', { name: text }),
}
