import { msg, plural } from '@lingui/core/macro'
import { catchScoring } from '../../kit/hunt-scoring'
import { defineImposterGame, imposterHunt, SAME_WORD_BUT_ONE } from '../../kit/imposter'
import { swapOnRequest } from '../../kit/people'
import { sharedAward } from '../../kit/scoring'

export const lightTheme = defineImposterGame({
  id: 'light-theme',
  about: {
    name: msg`Light-Theme Roles Only`,
    tagline: msg`The gentle one: the table wins or misses together.`,
    howTo: [
      SAME_WORD_BUT_ONE,
      msg`Two clues each, a final statement, a vote. Ask for a new slip any time.`,
      msg`Each catch is one point for the whole table. Nobody wins alone.`,
    ],
    pictures: ['shushing-face', 'speech-balloon', 'raising-hands'],
    set: { hue: 95, pattern: 'dots', emblem: 'sunflower' },
    family: 'together',
  },
  seating: { suitsThree: true },
  scoring: catchScoring(imposterHunt, 'other', (_play, { caught }) =>
    caught.map(() => sharedAward('catch')),
  ),
  finish: {
    sharedVerdict: (catches, rounds) =>
      msg`${plural(catches, { one: '# catch', other: '# catches' })} together in ${plural(rounds, { one: '# round', other: '# rounds' })}`,
  },
  extras: { roundOverlays: [swapOnRequest] },
})
