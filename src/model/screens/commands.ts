import { declare, flag, key, seat, value } from '../connection/declare'
import { lookSchema } from './look'

export const screenCommands = {
  unveil: declare(
    ['console'],
    ({ shown }) => (shown ? 'this-step' : 'any-step'),
    { shown: flag },
    { urgent: ({ shown }) => !shown },
  ),
  /** Brings on the screen check, where it was put off because nobody was at the laptop. */
  'check-screen': declare(['console'], 'this-step', {}),
  blank: declare(['console', 'remote'], 'always', { blank: flag }, { urgent: true }),
  'test-card': declare(['console'], 'always', { shown: flag }),
  /** `moved` says that the console is going to another screen. */
  'count-screens': declare(['console'], 'always', { one: flag, moved: flag.optional() }),
  'show-rules': declare(['console'], 'any-step', { shown: flag }),
  /** With no season, the group's all-time table. */
  'show-season': declare(['console'], 'any-step', { group: key, season: key.nullable() }),
  'hide-season': declare(['console', 'remote'], 'any-step', {}),
  'set-look': declare(['console'], 'always', { look: lookSchema }),
  narrate: declare(['console'], 'this-step', { speaking: flag }),
  /** Cuts to the end of what is moving on the display, and to the finale's next award. */
  hurry: declare(['console'], 'any-step', {}),
  'screen-is-private': declare(['slip'], 'this-step', { allNight: flag.optional() }),
  'slip-answer': declare(['slip', 'phone', 'table'], 'this-step', { seat, value }),
  /** In a list that a group ticks together. */
  'slip-tick': declare(['slip', 'phone', 'table'], 'this-step', {
    seat,
    choice: key,
    ticked: flag,
  }),
  'slip-done': declare(['slip', 'phone', 'table'], 'this-step', { seat, newWord: flag }),
  'hand-back': declare(['slip'], 'this-step', {}, { urgent: true }),
  'take-back': declare(['console'], 'this-step', {}),
}
