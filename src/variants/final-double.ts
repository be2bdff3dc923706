import { msg } from '@lingui/core/macro'
import type { Overlay, Play, Variant } from '../engine/types'
import { addExtras } from '../kit/amend'
import { CORRECT_READ, withAwards } from '../kit/scoring'

function doubleNote(play: Play): Overlay {
  return play.round.last ? { notes: [msg`Double round: a correct read earns 2`] } : {}
}

export const finalDouble: Variant = {
  number: 28,
  id: 'final-double',
  name: msg`Final Round Double`,
  home: 'no-elimination',
  effect: msg`In the last round, a correct read earns 2.`,
  stage: 'scoring',
  objection: ({ scoring }) =>
    scoring.basis === 'accuracy' ? null : msg`That game has no accuracy points to double.`,
  apply: (recipe) => ({
    ...addExtras(recipe, { roundOverlays: [doubleNote] }),
    scoring: withAwards(recipe.scoring, (play, awards) =>
      awards.map((each) =>
        play.round.last && each.reason === CORRECT_READ ? { ...each, points: 2 } : each,
      ),
    ),
  }),
}
