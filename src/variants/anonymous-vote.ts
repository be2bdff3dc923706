import { msg } from '@lingui/core/macro'
import { stepsOf } from '../engine/context'
import type { Variant } from '../engine/types'
import { amend, changeSteps, hasStep } from '../kit/amend'
import { ballotsOption } from '../kit/common-options'
import { hasOption } from '../kit/options'
import { pointsScene } from '../kit/reveal'
import { show } from '../kit/steps/show'

const checkScore = show({
  id: 'check-score',
  onClose: (play) => stepsOf(play.recipe).forEach((step) => step.forget?.(play)),
  scene: (play) => ({
    ...pointsScene(play),
    say: msg`One check of the score, and who voted for whom is gone for good.`,
    cue: null,
  }),
  nextLabel: msg`The score is right: destroy the ballots`,
})

export const anonymousVote: Variant = {
  number: 1,
  id: 'anonymous-vote',
  name: msg`Anonymous Final Vote`,
  home: 'word-imposter',
  effect: msg`Only totals are shown, and who voted for whom is destroyed.`,
  stage: 'steps',
  objection(recipe) {
    if (recipe.scoring.basis === 'accuracy') return msg`Points for accuracy would name the voters.`
    if (hasStep(recipe, 'partner-vote')) return msg`Points for pairs would name the voters.`
    if (recipe.ghosts || !stepsOf(recipe).some(({ decides }) => decides))
      return msg`That game has no final vote.`
    if (hasOption(recipe.setup.options, ballotsOption)) return null
    return msg`A vote that is spoken or shown by hand names the voters.`
  },
  apply(recipe) {
    const reason = msg`Ballots shown by hand name the voters, and this vote is anonymous.`
    const checked = changeSteps(recipe, 'points', (step) => [step, checkScore])
    return amend(checked, {
      setup: { options: ballotsOption.ruleOut(recipe.setup.options, ['shown'], reason) },
      secrecy: { anonymous: true },
    })
  },
}
