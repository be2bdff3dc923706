import { msg } from '@lingui/core/macro'
import { hostingOptions } from '../../kit/common-options'
import { defineGame } from '../../kit/define-game'
import { roleWin } from '../../kit/hunt-scoring'
import { clueRound, guessTheImposter, imposterDealing, imposterHunt } from '../../kit/imposter'
import { singlePhase } from '../../kit/phases'
import { withTeaching } from '../../kit/teaching'

export const practice = withTeaching(
  defineGame({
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
    dealing: imposterDealing,
    audience: guessTheImposter,
    phases: singlePhase(clueRound()),
    schedule: { totalRounds: () => 1 },
    scoring: roleWin(imposterHunt),
  }),
)
