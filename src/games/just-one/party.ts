import { msg } from '@lingui/core/macro'
import type { Message, Recipe, Variant } from '../../engine/types'
import { amend, onlyIn, withHowToLine } from '../../kit/amend'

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

/** The game's `deckOf` reads it. */
export const shortDeck: Variant = {
  id: 'short-deck',
  name: msg`Short deck`,
  effect: msg`There are 13 prompts, and the goal is 7.`,
  isSuggested: true,
  ...onlyIn('just-one', msg`It is for Just One Cancel Clues.`),
  apply(recipe) {
    const { material } = recipe.dealing
    const shortened = amend(recipe, {
      dealing: { material: material && { ...material, needs: SHORT_DECK.size } },
      finish: { sharedVerdict: verdictOf(SHORT_DECK) },
    })
    return withHowToLine(shortened, 2, goalLine(SHORT_DECK))
  },
}
