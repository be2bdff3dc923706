import { msg, plural } from '@lingui/core/macro'
import { currentStep } from '../engine/context'
import type { Dealing, Overlay, Play, Slip, Step, Variant } from '../engine/types'
import { addExtras, addToHowTo, amend, changeSteps } from '../kit/amend'
import { dealImposters, imposterHunt, imposterRoles, needsAnImposter } from '../kit/imposter'
import { isBallot, type BallotInstructions, type BallotStep } from '../kit/votes/voters'

const MIN_SEATED = 8

/** If people leave in mid-game, a smaller table is dealt one. */
const hasTwo = (play: Play): boolean => play.round.seats.length >= MIN_SEATED

const instructions: BallotInstructions = {
  shown: msg`Who are the imposters? Write one name or two, or PASS, and keep it hidden.`,
  paper: msg`Who are the imposters? Write one name or two, or PASS, and fold it up for the host.`,
  private: msg`Who are the imposters? Name one or two in secret, or PASS.`,
  spoken: (name) => msg`Out loud, ${name}: who are the imposters? One name or two, or PASS.`,
}

function withSecondImposter(deal: Dealing['deal']): Dealing['deal'] {
  return (context, lineUp, dealer) => {
    const dealt = deal(context, lineUp, dealer)
    const isImposter = (slip: Slip): boolean => imposterRoles.is(slip, 'imposter')
    const imposter = dealt.slips.find(isImposter)
    const player = dealt.slips.find((slip) => !isImposter(slip))
    const seats = lineUp.seats.length
    if (!imposter || !player || seats < MIN_SEATED) return dealt
    return { ...dealt, slips: dealImposters([imposter, imposter], player, seats, dealer) }
  }
}

function withTwoNames(step: Step): Step | BallotStep {
  if (!isBallot(step)) return step
  return {
    ...step,
    instructions: (play) => (hasTwo(play) ? instructions : imposterHunt.instructions),
    maxNames: (play) => (hasTwo(play) ? 2 : 1),
  }
}

function howMany(play: Play): Overlay {
  // During the deal, the party rules are listed anyway.
  if (play.round.result || (hasTwo(play) && currentStep(play).tags.includes('deal'))) return {}
  return {
    notes: [hasTwo(play) ? msg`Two imposters` : msg`Too few for two: one imposter this round`],
  }
}

export const twoImposters: Variant = {
  id: 'two-imposters',
  name: msg`Two imposters`,
  effect: msg`There are two, who do not know each other. A ballot names one or two, and each is judged alone.`,
  minSeated: MIN_SEATED,
  isSuggested: true,
  objection: (recipe) =>
    needsAnImposter(recipe) ??
    (recipe.finish.teams ? msg`The teams hunt one imposter between them.` : null),
  apply(recipe) {
    const doubled = amend(changeSteps(recipe, 'vote', withTwoNames), {
      about: { tagline: msg`Two of you are bluffing, and neither knows the other.` },
      dealing: { deal: withSecondImposter(recipe.dealing.deal) },
      scoring: {
        unmask: (name, count) =>
          msg`${plural(count, { one: `${name} was the imposter`, other: `${name} were the imposters` })}`,
      },
    })
    const counted = addToHowTo(doubled, 0, msg`This time there are two imposters.`)
    const explained = addToHowTo(counted, 2, msg`Name one or two.`)
    return addExtras(explained, { roundOverlays: [howMany] })
  },
}
