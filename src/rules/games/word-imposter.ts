import { defineGame, phase } from '../define-game'
import { clueRound, imposterGame } from '../parts/clue-round'
import { roleWin } from '../parts/scoring'

export const wordImposter = defineGame({
  ...imposterGame,
  id: 'word-imposter',
  name: 'Word Imposter Circle',
  feel: 'Everyone knows the word but one, who bluffs along.',
  length: '15 min',
  howTo: [
    'Everyone gets the same secret word, except the imposter.',
    'Give two short clues each, then a final statement.',
    'Vote. More than half of the names cast catches the imposter.',
  ],
  phases: { start: phase(clueRound()) },
  score: roleWin,
  scoring: 'role-win',
})
