import { defineGame, phase } from '../define-game'
import { clueRound, imposterGame } from '../parts/clue-round'
import { commonOptions } from '../parts/deal'
import { roleWin } from '../parts/scoring'
import { withTeaching } from '../parts/teaching'

export const practice = withTeaching(
  defineGame({
    ...imposterGame,
    id: 'practice',
    name: 'Practice Open Roles',
    feel: 'Learn with every slip face up, then play for real.',
    length: '10 min',
    howTo: [
      'First, a round with every slip face up and no score.',
      'Give two short clues each, a final statement, then vote.',
      'Then one hidden round with a fresh word. That one counts.',
    ],
    options: commonOptions.filter((option) => option.id !== 'rounds'),
    builtIn: ['teaching-round'],
    totalRounds: () => 1,
    phases: { start: phase(clueRound()) },
    score: roleWin,
    scoring: 'role-win',
  }),
)
