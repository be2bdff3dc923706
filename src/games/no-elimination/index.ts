import { msg } from '@lingui/core/macro'
import { accuracy } from '../../kit/hunt-scoring'
import { defineImposterGame, imposterHunt, SAME_WORD_BUT_ONE } from '../../kit/imposter'

export const noElimination = defineImposterGame({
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
  scoring: accuracy(imposterHunt),
})
