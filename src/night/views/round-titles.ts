import { msg } from '@lingui/core/macro'
import type { RoundPlan } from '../../engine/dealing'
import type { Message, Recipe } from '../../engine/types'

export function roundTitle({ schedule }: Recipe, { kind, number, of }: RoundPlan): Message {
  if (kind === 'teaching') return msg`Teaching round`
  return kind === 'playoff' ? msg`Playoff` : schedule.words.title(number, of)
}

function isLastOfSeveral({ last, of }: RoundPlan): boolean {
  return last && of > 1
}

/** The title of the round in play, which says so if it is the last. */
export function titleInPlay(recipe: Recipe, plan: RoundPlan): Message {
  if (!isLastOfSeveral(plan)) return roundTitle(recipe, plan)
  return recipe.schedule.words.lastTitle(plan.number, plan.of)
}

export function nextRoundSentence({ schedule: { words } }: Recipe, plan: RoundPlan): Message {
  const { kind, number, of } = plan
  if (kind === 'teaching') return msg`Next: teaching round.`
  return isLastOfSeveral(plan) ? words.nextIsLast(number, of) : words.next(number, of)
}

export function dealLabel({ schedule }: Recipe, { kind, number, of }: RoundPlan): Message {
  return kind === 'teaching' ? msg`Deal: teaching round` : schedule.words.deal(number, of)
}
