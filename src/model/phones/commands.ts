import { z } from 'zod'
import { declare, flag, key, seat, text } from '../connection/declare'
import { LANGUAGE_CODES } from '../text/languages'

export const phoneCommands = {
  'set-phones': declare(['console'], 'always', { on: flag, address: key.nullable() }),
  'approve-phone': declare(['console', 'remote'], 'always', { phone: key }),
  'drop-phone': declare(['console', 'remote'], 'always', { phone: key }),
  /** Leaves out any of them that claims the same seat as another phone. */
  'approve-phones': declare(['console', 'remote'], 'always', { phones: z.array(key).max(100) }),
  'use-laptop': declare(['console', 'remote', 'table'], 'this-step', {}),
  join: declare(['phone'], 'always', { name: text, language: z.enum(LANGUAGE_CODES).optional() }),
  /** Asks to be the shared device of a table that has none: by default, the first. */
  'join-as-table': declare(['phone'], 'always', { table: seat.optional() }),
  withdraw: declare(['phone', 'table'], 'always', {}),
  /** Shows a new one-time code, or puts it away. */
  'offer-remote': declare(['console'], 'always', { shown: flag }),
  'pair-remote': declare(['phone'], 'always', { code: key }),
  'unpair-remote': declare(['console', 'remote'], 'always', {}),
}
