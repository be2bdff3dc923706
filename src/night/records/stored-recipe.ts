import { msg } from '@lingui/core/macro'
import type { Catalogue, Recipe } from '../../engine/types'
import { defineGame } from '../../kit/define-game'
import { singlePhase } from '../../kit/phases'
import type { GameFacts } from '../../model/history/facts'
import { refuse } from '../../model/connection/refusal'

/** Stands in for a game that this Parlour does not have, so that its scores can still be read. */
function unknownGame(id: string): Recipe {
  const name = msg`Unknown game (${id})`
  const unplayable = (): never => refuse(msg`Parlour does not know that game.`)
  return defineGame({
    id,
    about: { name, tagline: name, howTo: ['', '', ''] },
    setup: { options: [] },
    dealing: { roles: { byId: {} }, material: null, deal: unplayable },
    phases: singlePhase([]),
    scoring: {
      basis: 'other',
      columns: [],
      ranked: [],
      score: unplayable,
      verdict: ({ outcome }) => outcome ?? '',
      summary: () => '',
      announce: () => '',
    },
  })
}

/** The recipe that words a stored game. It never refuses, whatever the catalogue has become. */
export function storedRecipe(
  catalogue: Catalogue,
  { game, cards = [], party = [] }: Pick<GameFacts, 'game'> & Partial<GameFacts>,
): Recipe {
  if (!catalogue.games.some(({ id }) => id === game)) return unknownGame(game)
  const known = [...cards.map(({ id }) => id), ...party].filter((id) =>
    catalogue.variants.some((each) => each.id === id),
  )
  return catalogue.recipeFor({ game, variants: catalogue.thatJoin(game, known) })
}
