import { msg } from '@lingui/core/macro'
import type { LineUp } from '../engine/parts'
import { nameAt } from '../engine/seats'
import type { Dealing, Overlay, Play, Variant } from '../engine/types'
import { addExtras, addToHowTo, amend } from '../kit/amend'
import { dealOption } from '../kit/common-options'
import { needsAnImposter } from '../kit/imposter'

/** Of three, the player who does not open would know the imposter at once. */
const MIN_SEATED = 4

const applies = ({ seats }: LineUp): boolean => seats.length >= MIN_SEATED

function withOpenerCleared(deal: Dealing['deal']): Dealing['deal'] {
  return (context, lineUp, dealer) => {
    if (applies(lineUp)) dealer.cleared.push(lineUp.opener)
    return deal(context, lineUp, dealer)
  }
}

function whoIsCleared(play: Play): Overlay {
  if (play.round.result) return {}
  const note = applies(play.round)
    ? msg`${{ name: nameAt(play, play.round.opener) }} opens, and is not the imposter`
    : msg`Too few for a fair start: anyone may be the imposter`
  return { notes: [note] }
}

export const fairStart: Variant = {
  id: 'fair-start',
  name: msg`Fair start`,
  effect: msg`Whoever opens the round is never the imposter.`,
  minSeated: MIN_SEATED,
  objection: needsAnImposter,
  apply(recipe) {
    const reason = msg`A blind deal could make the opener the imposter.`
    const fair = amend(recipe, {
      setup: { options: dealOption.ruleOut(recipe.setup.options, ['blind'], reason) },
      dealing: { deal: withOpenerCleared(recipe.dealing.deal) },
    })
    const explained = addToHowTo(fair, 1, msg`Whoever opens is not the imposter.`)
    return addExtras(explained, { roundOverlays: [whoIsCleared] })
  },
}
