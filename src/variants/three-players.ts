import { msg } from '@lingui/core/macro'
import type { Variant } from '../engine/types'
import { amend, withHowToLine } from '../kit/amend'

export const threePlayers: Variant = {
  id: 'three-players',
  name: msg`Three players`,
  effect: msg`Three are enough to play.`,
  objection: ({ seating }) => (seating.suitsThree ? null : msg`That game needs four or more.`),
  apply(recipe) {
    const firstLine = recipe.seating.withThree ?? recipe.about.howTo[0]
    return withHowToLine(amend(recipe, { seating: { min: 3 } }), 0, firstLine)
  },
}
