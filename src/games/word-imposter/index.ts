import { msg } from '@lingui/core/macro'
import { defineImposterGame, SAME_WORD_BUT_ONE } from '../../kit/imposter'

export const wordImposter = defineImposterGame({
  id: 'word-imposter',
  about: {
    name: msg`Word Imposter Circle`,
    tagline: msg`Everyone knows the word but one, who bluffs along.`,
    howTo: [
      SAME_WORD_BUT_ONE,
      msg`Give two short clues each, then a final statement.`,
      msg`Vote. More than half of the names cast catches the imposter.`,
    ],
    set: { hue: 270, pattern: 'spotlight', emblem: 'performing-arts' },
    forBeginners: true,
  },
  seating: { suitsThree: true },
})
