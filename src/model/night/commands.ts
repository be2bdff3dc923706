import { declare, flag, key } from '../connection/declare'
import { nightKindSchema, paceSchema } from './kinds'

export const nightCommands = {
  'set-night': declare(['console'], 'any-step', {
    group: key,
    kind: nightKindSchema.exclude(['demo']),
  }),
  'start-demo': declare(['console'], 'this-step', {}),
  'open-roster': declare(['console'], 'this-step', {}),
  /** Goes on to the programme's next game or break, if there is one. */
  'open-setup': declare(['console', 'remote'], 'this-step', {}),
  /** Like `open-setup`, however few people are here. */
  'browse-games': declare(['console'], 'this-step', {}),
  'open-results': declare(['console'], 'this-step', {}),
  'end-night': declare(['console', 'remote'], 'this-step', {}),
  'answer-old-night': declare(['console'], 'this-step', { carryOn: flag }),
  'new-night': declare(['console'], 'this-step', {}),
  'set-pauses': declare(['console', 'remote'], 'always', { byRequest: flag }),
  'set-hands-free': declare(['console', 'remote'], 'always', { on: flag, pace: paceSchema }),
}
