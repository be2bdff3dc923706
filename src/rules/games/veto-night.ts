import { defineGame, phase } from '../define-game'
import { clueRound, imposterGame } from '../parts/clue-round'
import { vetoMarker } from '../parts/comfort'
import { pointsScene } from '../parts/reveal'
import { accuracy, award } from '../parts/scoring'
import { seatChoices, seatsAnswered, seatsExcept } from '../play'
import { pickSome } from '../questions'
import { choice } from '../steps/choice'

const respect = choice({
  id: 'withheld',
  when: (play) => play.round.kind === 'scored',
  scene: (play) => ({
    ...pointsScene(play),
    say: 'Respecting passes and vetoes earns a process point, which ranks nobody.',
  }),
  question: (play) =>
    pickSome('Did anyone challenge a pass or a veto?', seatChoices(play), {
      none: 'A process point for everyone',
    }),
  correctable: () => 'No process point for',
})

export const vetoNight = defineGame({
  ...imposterGame,
  id: 'veto-night',
  name: 'Veto Token Night',
  feel: 'Find the imposter, with a stop button always in reach.',
  length: '15 min',
  howTo: [
    'Everyone gets the same secret word, except the imposter.',
    'Two clues each and a final statement. Veto anything, with no reason.',
    'Name the imposter on your ballot for a point.',
  ],
  builtIn: ['veto-token'],
  phases: { start: phase([...clueRound(), respect]) },
  score(play) {
    const outcome = accuracy(play)
    const respectful = seatsExcept(play, ...seatsAnswered(play, respect.id))
    const process =
      play.round.kind === 'scored' ? award(play, respectful, 'respect', 'process') : []
    return { ...outcome, awards: [...outcome.awards, ...process] }
  },
  scoring: 'accuracy',
  columns: ['points', 'process'],
  roundOverlays: [vetoMarker],
  gameOverlays: [vetoMarker],
})
