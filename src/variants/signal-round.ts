import { msg } from '@lingui/core/macro'
import type { Variant } from '../engine/types'
import { builtInto, changeTurns, hasStep, stepsTagged } from '../kit/amend'
import { withHowToUpdated } from '../kit/how-to'
import { asGestures } from '../kit/talk'

export const signalRound: Variant = {
  number: 15,
  id: 'signal-round',
  name: msg`Signal Round`,
  ...builtInto('silent-signal'),
  effect: msg`The first clue pass is in silent gestures.`,
  stage: 'steps',
  objection(recipe) {
    if (!hasStep(recipe, 'clue')) return msg`That game has no clue pass to mime.`
    return recipe.ghosts ? msg`That game’s one clue pass comes round every day.` : null
  },
  apply(recipe) {
    const [first] = stepsTagged(recipe, 'clue')
    const mimed = changeTurns(recipe, 'clue', (step) => (step === first ? asGestures(step) : step))
    return withHowToUpdated(mimed)
  },
}
