import { z } from 'zod'
import { declare, key, seat, text } from '../connection/declare'
import { LANGUAGE_CODES } from '../text/languages'
import { readingSchema } from '../text/text-schemas'
import { avatarSchema } from './avatar-schema'

const language = z.enum(LANGUAGE_CODES)

export const peopleCommands = {
  'add-people': declare(['console'], 'always', { names: z.array(text).max(500) }),
  'take-last-roster': declare(['console'], 'any-step', {}),
  'move-person': declare(['console'], 'any-step', { person: key, to: seat }),
  leave: declare(['console', 'remote'], 'any-step', { person: key, standIn: key.nullable() }),
  'set-organiser': declare(['console'], 'any-step', { person: key.nullable() }),
  'rename-person': declare(['console'], 'always', { person: key, name: text }),
  /** A phone can name no person but its own. */
  'set-avatar': declare(['console', 'phone'], 'always', { person: key, avatar: avatarSchema }),
  /** Likewise. */
  'set-reading': declare(['console', 'phone'], 'always', {
    person: key,
    reading: readingSchema.extend({ language: language.nullable() }),
  }),
  /** Replaces the sender's own words. */
  'set-words': declare(['phone'], 'always', { words: z.array(text).max(3) }),
  /** Each that is left out stays as it is. Null is the system's, the console's, and none. */
  'set-languages': declare(['console'], 'always', {
    console: language.nullable().optional(),
    night: language.nullable().optional(),
    second: language.nullable().optional(),
  }),
}
