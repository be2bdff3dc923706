import { msg } from '@lingui/core/macro'
import type { Message, Recipe, Variant } from '../../engine/types'
import { amend, onlyIn, withHowToLine } from '../../kit/amend'

export const FULL_DECK = 26
const SHORT_DECK = 13

/** How many prompts must be found. */
export function goalOf(deck: number): number {
  return Math.ceil(deck / 2)
}

export function goalLine(deck: number): Message {
  const goal = goalOf(deck)
  return msg`One guess from what is left. Reach ${goal} before the ${deck} prompts run out.`
}

export function verdictOf(fullDeck: number): Recipe['finish']['sharedVerdict'] {
  return (found, prompts, deck = fullDeck) => {
    const goal = goalOf(deck)
    return found >= goal
      ? msg`All ${goal} found, in ${prompts} prompts!`
      : msg`${found} of ${goal} found`
  }
}

export const shortDeck: Variant = {
  id: 'short-deck',
  name: msg`Short deck`,
  effect: msg`There are 13 prompts at most, and the goal is half, rounded up.`,
  isSuggested: true,
  ...onlyIn('just-one', msg`It is for Just One Cancel Clues.`),
  apply(recipe) {
    const { material } = recipe.dealing
    const deck = material?.deck && { ...material.deck, size: SHORT_DECK }
    const shortened = amend(recipe, {
      dealing: { material: material && { ...material, deck } },
      finish: { sharedVerdict: verdictOf(SHORT_DECK) },
    })
    return withHowToLine(shortened, 2, goalLine(SHORT_DECK))
  },
}
