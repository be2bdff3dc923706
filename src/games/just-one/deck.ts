import { msg } from '@lingui/core/macro'
import type { Recipe } from '../../engine/types'
import type { Message } from '../../model/text/message'

/** How many prompts there are, and how many must be found. */
export interface Deck {
  size: number
  goal: number
}

export const FULL_DECK: Deck = { size: 26, goal: 13 }
export const SHORT_DECK: Deck = { size: 13, goal: 7 }

export function goalLine({ size: deck, goal }: Deck): Message {
  return msg`One guess from what is left. Reach ${goal} before the ${deck} prompts run out.`
}

export function verdictOf({ goal }: Deck): Recipe['finish']['sharedVerdict'] {
  return (found, prompts) =>
    found >= goal ? msg`All ${goal} found, in ${prompts} prompts!` : msg`${found} of ${goal} found`
}
