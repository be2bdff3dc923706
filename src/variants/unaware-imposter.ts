import { msg } from '@lingui/core/macro'
import type { Dealing, Text, Variant } from '../engine/types'
import { addToHowTo, amend } from '../kit/amend'
import { modeOption } from '../kit/imposter'
import { changeOption, hasOption } from '../kit/options'
import { unique } from '../model/util/lists'
import type { Entry } from '../model/packs/packs'

/**
 * A word and its decoy change places on a secret coin, or knowing the pack would tell you your role.
 * The translation goes too, because a decoy has none.
 */
function eitherWayRound(deal: Dealing['deal']): Dealing['deal'] {
  return (context, lineUp, dealer) => {
    function draw(): Entry {
      const { text, decoy = text } = dealer.draw()
      return dealer.secret(2) === 0 ? { text, decoy } : { text: decoy, decoy: text }
    }
    return deal(context, lineUp, { ...dealer, draw })
  }
}

function wordsAndDecoys(pool: Entry[]): Text[] {
  const terms = pool.flatMap((entry) => entry.terms ?? [])
  // Reversed, so that a word which several entries have keeps its first term.
  const termsByText = new Map(terms.reverse().map((term) => [term.text, term]))
  return unique(pool.flatMap(({ text, decoy = text }) => [text, decoy]))
    .sort((left, right) => left.localeCompare(right, 'en'))
    .map((text) => termsByText.get(text) ?? text)
}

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
        deal: eitherWayRound(deal),
        material: material && { ...material, listed: wordsAndDecoys, swapsDecoy: true },
      },
      secrecy: { unaware: true },
    })
    return addToHowTo(unaware, 0, msg`It could be you, with a word that is only close.`)
  },
}
