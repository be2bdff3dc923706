import { defineGame, phase } from '../define-game'
import { asGestures, cluePass, finalStatements, imposterGame } from '../parts/clue-round'
import { deal } from '../parts/deal'
import { reveal } from '../parts/reveal'
import { roleWin } from '../parts/scoring'
import { catchVote } from '../parts/vote'

export const silentSignal = defineGame({
  ...imposterGame,
  id: 'silent-signal',
  name: 'Silent Signal Round',
  feel: 'Mime first, talk later, and accuse out loud.',
  length: '15 min',
  howTo: [
    'Everyone gets the same secret word, except the imposter.',
    'One silent gesture each, one spoken clue, then a final statement.',
    'Vote aloud in seat order. More than half of the names cast is a catch.',
  ],
  options: imposterGame.options.filter((option) => option.id !== 'ballots'),
  builtIn: ['signal-round'],
  phases: {
    start: phase([
      ...deal('Start the gestures'),
      asGestures(cluePass('clue-1', 'First clues')),
      cluePass('clue-2', 'Spoken clues'),
      finalStatements(),
      ...catchVote('imposter', { method: () => 'spoken' }),
      ...reveal(),
    ]),
  },
  score: roleWin,
  scoring: 'role-win',
})
