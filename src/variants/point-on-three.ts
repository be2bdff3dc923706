import { msg } from '@lingui/core/macro'
import type { Play, Step, Variant } from '../engine/types'
import { pickSome } from '../engine/questions'
import { allSeats, seatChoices } from '../engine/seats'
import { addToHowTo, amend, changeSteps, withHowToLine } from '../kit/amend'
import { askNumber, defineAsk } from '../kit/ask'
import { ballotsOption } from '../kit/common-options'
import { withoutOption } from '../kit/options'
import { choice, forTheTable, show } from '../kit/steps'
import { ballotsOf, keptAsVote, NAMED_BALLOTS_STEP, votesFor } from '../kit/votes/count'
import { isBallot, type BallotStep } from '../kit/votes/voters'

/** Where two hands may point, the totals do not say how many people did. */
const pointers = askNumber(NAMED_BALLOTS_STEP, {
  prompt: msg`How many people are pointing?`,
  min(play) {
    const hands = ballotsOf(play)
    return Math.max(
      Math.ceil(hands.length / 2),
      ...allSeats(play).map((seat) => votesFor(hands, seat)),
    )
  },
  max: (play) => Math.min(ballotsOf(play).length, play.round.seats.length),
})

function pointingInPlaceOf({ id, title, maxNames }: BallotStep): Step[] {
  const hands = (play: Play): number => maxNames?.(play) ?? 1
  const totals = defineAsk(
    id,
    (play) => {
      const seats = play.round.seats.length
      const limits = { max: seats * hands(play), none: msg`Nobody is pointing` }
      const question = pickSome(msg`How many point at each?`, seatChoices(play), limits)
      return { ...question, maxEach: seats - 1 }
    },
    (stored) => stored,
  )
  return [
    show({
      id: 'fingers-ready',
      scene: (play) => ({
        headline: title,
        say:
          hands(play) > 1
            ? msg`Fingers ready! You have two hands, for two suspects. Arms folded is a pass.`
            : msg`Fingers ready! Pick your suspect. Arms folded is a pass.`,
      }),
      nextLabel: msg`Count three`,
    }),
    choice(totals, {
      tags: ['vote', 'role-vote'],
      decides: true,
      closesGuessing: true,
      ...keptAsVote({ id, decides: true }),
      by: forTheTable,
      scene: () => ({
        headline: title,
        say: msg`One, two, three: point! Hold it there for the count.`,
        figure: { kind: 'count-three' },
      }),
      correctable: () => msg`The totals`,
    }),
    choice(pointers, {
      when: (play) => hands(play) > 1,
      by: forTheTable,
      scene: () => ({ headline: title, say: msg`Keep pointing! How many of you did?` }),
      correctable: () => msg`How many people pointed`,
    }),
  ]
}

export const pointOnThree: Variant = {
  id: 'point-on-three',
  name: msg`Point on three`,
  effect: msg`Everyone points at once, and only the totals are entered. No voter is recorded.`,
  clashes: { 'anonymous-vote': msg`Everyone sees who points at whom.` },
  objection: ({ scoring }) =>
    scoring.basis === 'role-win'
      ? null
      : msg`That game is not scored by a catch or an escape alone.`,
  apply(recipe) {
    const pointed = changeSteps(recipe, 'vote', (step) =>
      isBallot(step) ? pointingInPlaceOf(step) : step,
    )
    const unsigned = amend(pointed, {
      setup: { options: withoutOption(recipe.setup.options, ballotsOption) },
      secrecy: { anonymous: true },
    })
    // The last line of a game that teaches is about its rounds, and not its vote.
    if (recipe.schedule.teaching) return addToHowTo(unsigned, 1, msg`All point on three.`)
    return withHowToLine(
      unsigned,
      2,
      msg`On three, all point. It is a catch if more than half of those who point are right.`,
    )
  },
}
