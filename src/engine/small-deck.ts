import type { OptionValue } from '../model/game/option'
import { unwrap } from '../model/util/opaque'
import type { Catalogue, GameContext, Recipe, Settings, Text } from './types'

/** Not the host's to choose: the size of a deck that its packs cannot fill. */
export const SMALL_DECK = 'deck'

export function smallDeckOf(options: Record<string, OptionValue>): number | undefined {
  return Number(options[SMALL_DECK]) || undefined
}

export function deckSizeOf({ game, recipe }: GameContext): number {
  return smallDeckOf(unwrap(game.settings.options)) ?? recipe.dealing.material?.deck?.size ?? 0
}

/** Says how long a game is whose packs cannot fill its deck. */
export function smallDeckLine(
  { dealing }: Recipe,
  options: Record<string, OptionValue>,
): Text | null {
  const size = smallDeckOf(options)
  return (size && dealing.material?.deck?.describe(size)) || null
}

/** A game as the table is told it, with the numbers of the deck that it really has. */
export function explainedRecipe(catalogue: Catalogue, settings: Settings): Recipe {
  const recipe = catalogue.recipeFor(settings)
  const size = smallDeckOf(unwrap(settings.options))
  const last = size && recipe.dealing.material?.deck?.howTo(size)
  if (!last) return recipe
  const [first, second] = recipe.about.howTo
  return { ...recipe, about: { ...recipe.about, howTo: [first, second, last] } }
}
