import { msg } from '@lingui/core/macro'
import { chosenPacks } from '../../engine/packs'
import { shuffle } from '../../engine/random'
import type { Dealing, Setup, Variant } from '../../engine/types'
import { amend, changeTurns, onlyIn, withHowToLine } from '../../kit/amend'
import { addressing } from '../../kit/steps/turns'
import { at, range } from '../../model/util/lists'
import { ASK_ANYONE } from './questions'
import { spyRoles } from './roles'

const forSpy = onlyIn('spy-location', msg`It is for Spy Location Bluff.`)

export const askAnyone: Variant = {
  id: ASK_ANYONE,
  name: msg`Ask anyone`,
  effect: msg`The asker picks who answers. The askers still go clockwise.`,
  isSuggested: true,
  ...forSpy,
  apply(recipe) {
    const free = changeTurns(recipe, 'question', (step) => ({
      ...step,
      prompt: addressing((name) => [
        msg`${name}, pick anyone, and ask one question.`,
        msg`Who looks lost, ${name}? Ask them one question.`,
      ]),
    }))
    return withHowToLine(free, 1, msg`Twice round, ask anyone you like one yes-or-no question.`)
  },
}

/** A job comes up twice only where there are more seats than jobs. */
function withJobs(deal: Dealing['deal']): Dealing['deal'] {
  return (context, lineUp, dealer) => {
    const dealt = deal(context, lineUp, dealer)
    const listed = dealer.pool.find(({ text }) => text === dealt.answer)?.jobs ?? []
    if (listed.length === 0) return dealt
    const order = shuffle(listed, dealer.secret)
    const enough = range(dealt.slips.length).map((index) => at(order, index % order.length))
    const bySeat = shuffle(enough, dealer.secret)
    const slips = dealt.slips.map((slip, seat) =>
      spyRoles.is(slip, 'spy') ? slip : { ...slip, job: at(bySeat, seat) },
    )
    return { ...dealt, slips }
  }
}

const packWithoutJobs: Setup['problem'] = ({ packs }, settings) => {
  const places = chosenPacks(packs, settings).flatMap(({ locations }) => locations)
  return places.some((place) => place.jobs?.length)
    ? null
    : msg`No place in that pack has jobs. Choose another pack, or turn the Jobs party rule off.`
}

export const jobs: Variant = {
  id: 'jobs',
  name: msg`Jobs`,
  effect: msg`Each slip but the spy’s also has a job at that place.`,
  isSuggested: true,
  ...forSpy,
  apply(recipe) {
    const employed = amend(recipe, {
      setup: { problem: packWithoutJobs },
      dealing: {
        deal: withJobs(recipe.dealing.deal),
        unpictured: () => msg`The places have pictures, but the jobs have none.`,
      },
    })
    return withHowToLine(
      employed,
      0,
      msg`Everyone but the spy knows which listed place you are in, and has a job there.`,
    )
  },
}
