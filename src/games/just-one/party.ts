import { msg } from '@lingui/core/macro'
import type { Variant } from '../../engine/types'
import { amend, onlyIn, withHowToLine } from '../../kit/amend'
import { goalLine, SHORT_DECK, verdictOf } from './deck'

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
