import { msg } from '@lingui/core/macro'
import { defineGame } from '../../kit/define-game'
import { roleWin } from '../../kit/hunt-scoring'
import {
  clueRound,
  guessTheImposter,
  imposterDealing,
  imposterHunt,
  imposterOptions,
  SAME_WORD_BUT_ONE,
} from '../../kit/imposter'
import { singlePhase } from '../../kit/phases'

export const wordImposter = defineGame({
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
  setup: { options: imposterOptions },
  dealing: imposterDealing,
  audience: guessTheImposter,
  phases: singlePhase(clueRound()),
  scoring: roleWin(imposterHunt),
})
