import { defineGame, phase } from '../define-game'
import { clueRound, imposterGame } from '../parts/clue-round'
import { vetoMarker } from '../parts/comfort'
import { pointsScene, REVEAL_STEP } from '../parts/reveal'
import { accuracy, award } from '../parts/scoring'
import { seatChoices, seatsAnswered, seatsExcept, type Play } from '../play'
import { pickSome } from '../questions'
import { choice } from '../steps/choice'
import type { Step } from '../steps/step'

const isScored = (play: Play): boolean => play.round.kind === 'scored'

/** The reveal of a scored round, which the host leaves by giving the process points. */
const respect = choice({
  id: 'withheld',
  when: isScored,
  settles: true,
  scene(play) {
    const { notes = [], ...scene } = pointsScene(play)
    return { ...scene, notes: [...notes, 'Respecting passes and vetoes earns a process point'] }
  },
  question: (play) =>
    pickSome('Did anyone challenge a pass or a veto?', seatChoices(play), {
      none: 'A process point for everyone',
    }),
  correctable: () => 'No process point for',
})

function withRespect(step: Step): Step[] {
  return step.id === REVEAL_STEP ? [{ ...step, when: (play) => !isScored(play) }, respect] : [step]
}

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
  phases: { start: phase(clueRound().flatMap(withRespect)) },
  score(play) {
    const outcome = accuracy(play)
    const respectful = seatsExcept(play, ...seatsAnswered(play, respect.id))
    const process = isScored(play) ? award(play, respectful, 'respect', 'process') : []
    return { ...outcome, awards: [...outcome.awards, ...process] }
  },
  scoring: 'accuracy',
  columns: ['points', 'process'],
  roundOverlays: [vetoMarker],
  gameOverlays: [vetoMarker],
})
