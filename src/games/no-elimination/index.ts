import { msg } from '@lingui/core/macro'
import { defineGame } from '../../kit/define-game'
import { accuracy } from '../../kit/hunt-scoring'
import {
  clueRound,
  guessTheImposter,
  imposterDealing,
  imposterHunt,
  imposterOptions,
  SAME_WORD_BUT_ONE,
} from '../../kit/imposter'
import { singlePhase } from '../../kit/phases'

export const noElimination = defineGame({
  id: 'no-elimination',
  about: {
    name: msg`No Elimination Detect`,
    tagline: msg`Trust your own read: the majority does not matter.`,
    howTo: [
      SAME_WORD_BUT_ONE,
      msg`Give two short clues each, then a final statement.`,
      msg`Name the imposter on your ballot for a point, whatever the rest do.`,
    ],
    pictures: ['shushing-face', 'speech-balloon', 'bullseye'],
    set: { hue: 16, pattern: 'rays', emblem: 'bullseye' },
  },
  seating: { suitsThree: true },
  setup: { options: imposterOptions },
  dealing: imposterDealing,
  audience: guessTheImposter,
  phases: singlePhase(clueRound()),
  scoring: accuracy(imposterHunt),
})
