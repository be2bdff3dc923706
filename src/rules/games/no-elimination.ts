import { defineGame, phase } from '../define-game'
import { clueRound, imposterGame } from '../parts/clue-round'
import { accuracy } from '../parts/scoring'

export const noElimination = defineGame({
  ...imposterGame,
  id: 'no-elimination',
  name: 'No Elimination Detect',
  feel: 'Trust your own read: the majority does not matter.',
  length: '15 min',
  howTo: [
    'Everyone gets the same secret word, except the imposter.',
    'Give two short clues each, then a final statement.',
    'Name the imposter on your ballot for a point, whatever the rest do.',
  ],
  phases: { start: phase(clueRound()) },
  score: accuracy,
  scoring: 'accuracy',
})
