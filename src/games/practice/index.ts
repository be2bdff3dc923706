import { msg } from '@lingui/core/macro'
import { hostingOptions } from '../../kit/common-options'
import { defineImposterGame } from '../../kit/imposter'
import { withTeaching } from '../../kit/teaching'

export const practice = withTeaching(
  defineImposterGame({
    id: 'practice',
    about: {
      name: msg`Practice Open Roles`,
      tagline: msg`Learn with every slip face up, then play for real.`,
      howTo: [
        msg`First, a round with every slip face up and no score.`,
        msg`Give two short clues each, a final statement, then vote.`,
        msg`Then one hidden round with a fresh word. That one counts.`,
      ],
      pictures: ['eyes', 'speech-balloon', 'shushing-face'],
      set: { hue: 190, pattern: 'grid', emblem: 'graduation-cap' },
      forBeginners: true,
    },
    setup: { options: hostingOptions },
    schedule: { totalRounds: () => 1 },
  }),
)
