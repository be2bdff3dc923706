import { msg } from '@lingui/core/macro'
import type { Option } from '../engine/option'
import type { Variant } from '../engine/types'
import { amend, changeTurns, hasStep, stepsTagged } from '../kit/amend'
import { advanceOption, turnOption } from '../kit/common-options'
import { withHowToUpdated } from '../kit/how-to'
import { changeOption } from '../kit/options'
import type { TurnsStep } from '../kit/steps/turns'

const oneMinute = (step: TurnsStep): TurnsStep => ({
  ...step,
  windowMs: 60_000,
  usualMs: undefined,
})

function overruled(options: Option[]): Option[] {
  const shared = changeOption(options, turnOption, () => ({
    overruledBy: () => 'minute-share',
    otherLabels: { 'minute-share': msg`An equal share of a minute` },
  }))
  return changeOption(shared, advanceOption, () => ({ overruledBy: () => 'auto' }))
}

export const shortRound: Variant = {
  number: 24,
  id: 'short-round',
  name: msg`Short-Round Mode`,
  home: 'word-imposter',
  effect: msg`Three passes of one minute each, then the vote at once.`,
  stage: 'timing',
  objection: (recipe) =>
    stepsTagged(recipe, 'clue').length === 2 && hasStep(recipe, 'final')
      ? null
      : msg`That game does not have two clue passes and final statements.`,
  apply(recipe) {
    const timed = changeTurns(changeTurns(recipe, 'clue', oneMinute), 'final', oneMinute)
    return withHowToUpdated(amend(timed, { setup: { options: overruled(recipe.setup.options) } }))
  },
}
