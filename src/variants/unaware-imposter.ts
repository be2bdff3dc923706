import { msg } from '@lingui/core/macro'
import type { Variant } from '../engine/types'
import { addToHowTo, amend } from '../kit/amend'
import { drawEitherWayRound, EITHER_WAY_ROUND } from '../kit/decoys'
import { modeOption } from '../kit/imposter'
import { changeOption, hasOption } from '../kit/options'

export const unawareImposter: Variant = {
  id: 'unaware-imposter',
  name: msg`Unaware imposter`,
  effect: msg`Every slip shows a word and no role. The imposter’s word is only close, and nobody tells them.`,
  objection: ({ setup }) =>
    hasOption(setup.options, modeOption) ? null : msg`That game has no decoy mode.`,
  apply(recipe) {
    const { deal, material } = recipe.dealing
    const decoyOnly = changeOption(recipe.setup.options, modeOption, ({ choices }) => ({
      choices: choices.filter(({ id }) => id === 'decoy'),
    }))
    const unaware = amend(recipe, {
      setup: { options: decoyOnly },
      dealing: {
        deal: (context, lineUp, dealer) =>
          deal(context, lineUp, { ...dealer, draw: () => drawEitherWayRound(dealer) }),
        material: material && { ...material, ...EITHER_WAY_ROUND },
      },
      secrecy: { unaware: true },
    })
    return addToHowTo(unaware, 0, msg`It could be you, with a word that is only close.`)
  },
}
