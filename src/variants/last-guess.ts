import { msg } from '@lingui/core/macro'
import type { Variant } from '../engine/types'
import { LAST_GUESS_STEP } from '../kit/hunt-scoring'
import { withLastGuess } from '../kit/last-guess'

const NO_SECRET = msg`That game has no secret word or place.`

export const lastGuess: Variant = {
  id: 'last-guess',
  name: msg`Last guess`,
  effect: msg`Whoever is caught has one guess at the secret. A right guess is an escape.`,
  isSuggested: true,
  objection({ scoring, dealing: { material } }) {
    if (material?.sections.includes('questions')) return NO_SECRET
    if (scoring.basis !== 'role-win') return msg`That game gives no point for an escape.`
    return material && !material.drawnOpenly ? null : NO_SECRET
  },
  isBuiltInto: ({ phases }) => LAST_GUESS_STEP in phases,
  apply: withLastGuess,
}
