import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import type { Overlay, Play, Scoring, Variant } from '../engine/types'
import { personAt } from '../engine/seats'
import { addExtras, changeSteps, hasStep } from '../kit/amend'
import { askSeats } from '../kit/ask'
import { namesInRound, withAwards, withRemark } from '../kit/scoring'
import { choice, eachSeat, forTheTable } from '../kit/steps'
import { shortList } from '../model/text/short-list'

const revealedEarly = askSeats('revealed-early', {
  prompt: msg`Who revealed early?`,
  none: msg`Nobody`,
})

const askWhoRevealed = choice(revealedEarly, {
  by: forTheTable,
  scene: () => ({
    headline: msg`Locked`,
    say: msg`Own up! Did anyone show a slip, or name their pair, before the lock?`,
  }),
  correctable: () => msg`Revealed early`,
})

function marks(play: Play): Overlay {
  return { seats: eachSeat(revealedEarly.picked(play), { mark: msg`Revealed early` }) }
}

function withoutEarlyPoints(scoring: Scoring): Scoring {
  const docked = withAwards(scoring, (play, awards) => {
    const early = revealedEarly.picked(play).map((seat) => personAt(play, seat))
    return awards.filter(({ person }) => person === null || !early.includes(person))
  })
  return withRemark(docked, {
    details: z.object({ early: z.array(z.number()) }),
    of: (play) => ({ early: revealedEarly.picked(play) }),
    sentence({ early }, round) {
      const names = shortList(namesInRound(round, early))
      return early.length > 0 ? msg`No point for revealing early: ${names}.` : null
    },
  })
}

export const partnerRevealDelay: Variant = {
  number: 21,
  id: 'partner-reveal-delay',
  name: msg`Partner Reveal Delay`,
  home: 'partners',
  effect: msg`Whoever reveals their pair early gets no point. Their partner still can.`,
  stage: 'scoring',
  objection: (recipe) =>
    hasStep(recipe, 'partner-vote') ? null : msg`That game has no secret partners.`,
  apply(recipe) {
    const changed = changeSteps(recipe, 'partner-vote', (vote) => [vote, askWhoRevealed])
    return {
      ...addExtras(changed, { roundOverlays: [marks] }),
      scoring: withoutEarlyPoints(recipe.scoring),
    }
  },
}
