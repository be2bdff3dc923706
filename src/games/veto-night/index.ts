import { msg } from '@lingui/core/macro'
import { seatsExcept } from '../../engine/seats'
import type { Play, Step } from '../../engine/types'
import { askSeats } from '../../kit/ask'
import { accuracy } from '../../kit/hunt-scoring'
import { clueRound, defineImposterGame, imposterHunt, SAME_WORD_BUT_ONE } from '../../kit/imposter'
import { vetoMarker } from '../../kit/people'
import { singlePhase } from '../../kit/phases'
import { pointsScene, showPoints } from '../../kit/reveal'
import { award, withAwards } from '../../kit/scoring'
import { choice, forTheTable } from '../../kit/steps'
import type { Award } from '../../model/history/facts'

const isScored = (play: Play): boolean => play.round.kind === 'scored'

const challengers = askSeats('withheld', {
  prompt: msg`Did anyone challenge a pass or a veto?`,
  none: msg`A process point for everyone`,
})

/** The reveal of a scored round, which the host leaves by giving the process points. */
const respect = choice(challengers, {
  when: isScored,
  settles: true,
  by: forTheTable,
  byDefault: () => [],
  scene(play) {
    const { notes = [], ...scene } = pointsScene(play)
    return { ...scene, notes: [...notes, msg`Respecting passes and vetoes earns a process point`] }
  },
  correctable: () => msg`No process point for`,
})

function withRespect(step: Step): Step[] {
  return step === showPoints ? [{ ...step, when: (play) => !isScored(play) }, respect] : [step]
}

function processAwards(play: Play): Award[] {
  const respectful = seatsExcept(play, ...challengers.picked(play))
  return isScored(play) ? award(play, respectful, 'respect', 'process') : []
}

export const vetoNight = defineImposterGame({
  id: 'veto-night',
  about: {
    name: msg`Veto Token Night`,
    tagline: msg`Find the imposter, with a stop button always in reach.`,
    howTo: [
      SAME_WORD_BUT_ONE,
      msg`Two clues each and a final statement. Veto anything, with no reason.`,
      msg`Name the imposter on your ballot for a point.`,
    ],
    pictures: ['shushing-face', 'raised-hand', 'ballot-box-with-ballot'],
    set: { hue: 320, pattern: 'stripes', emblem: 'raised-hand' },
  },
  phases: singlePhase(clueRound().flatMap(withRespect)),
  scoring: {
    ...withAwards(accuracy(imposterHunt), (play, awards) => [...awards, ...processAwards(play)]),
    columns: ['points', 'process'],
  },
  extras: { roundOverlays: [vetoMarker], gameOverlays: [vetoMarker] },
})
