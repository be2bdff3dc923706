import { msg } from '@lingui/core/macro'
import type { Dealing, Settings, Variant } from '../engine/types'
import { addToHowTo, amend } from '../kit/amend'
import { imposterRoles, modeOption, needsAnImposter } from '../kit/imposter'
import type { Entry } from '../model/packs/packs'

function withHint(deal: Dealing['deal']): Dealing['deal'] {
  return (context, lineUp, dealer) => {
    let entry: Entry | undefined
    const dealt = deal(context, lineUp, { ...dealer, draw: (from) => (entry = dealer.draw(from)) })
    const slips = dealt.slips.map((slip) =>
      imposterRoles.is(slip, 'imposter') ? { ...slip, hint: entry?.hint } : slip,
    )
    return { ...dealt, slips }
  }
}

const NOT_WITH_DECOY = msg`The imposter gets a hint or a decoy, and not both.`

export const hint: Variant = {
  id: 'hint',
  name: msg({ message: 'Hint', context: 'the party rule, by which the imposter gets one' }),
  effect: msg`The imposter’s slip has a hint at the word.`,
  clashes: { 'unaware-imposter': NOT_WITH_DECOY },
  objection: needsAnImposter,
  objectionToOptions: (settings) =>
    modeOption.valueIn(settings) === 'decoy' ? NOT_WITH_DECOY : null,
  apply(recipe) {
    const { deal, material } = recipe.dealing
    const fits = (entry: Entry, settings: Settings): boolean =>
      Boolean(entry.hint) && (material?.filter?.fits(entry, settings) ?? true)
    const filter = { option: modeOption, fits }
    const hinted = amend(recipe, {
      setup: { options: modeOption.ruleOut(recipe.setup.options, ['decoy'], NOT_WITH_DECOY) },
      dealing: {
        deal: withHint(deal),
        material: material && { ...material, filter },
        unpictured: () => msg`The words have pictures, but the hints have none.`,
      },
    })
    return addToHowTo(hinted, 0, msg`The imposter gets a hint.`)
  },
}
