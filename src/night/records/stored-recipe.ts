import { msg } from '@lingui/core/macro'
import { Catalogue } from '../../engine/catalogue'
import type { Recipe } from '../../engine/recipe'
import { defineGame } from '../../kit/define-game'
import { singlePhase } from '../../kit/phases'
import type { GameFacts } from '../../model/facts'
import { refuse } from '../../model/refusal'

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
  stored: Pick<GameFacts, 'game' | 'cards' | 'party'>,
): Recipe {
  const { game } = stored
  if (!catalogue.games.some(({ id }) => id === game)) return unknownGame(game)
  const known = stored.cards
    .map(({ id }) => id)
    .filter((id) => catalogue.cards.some((card) => card.id === id))
  const cards = catalogue.cardsThatJoin(game, known)
  const rules = stored.party.filter((id) => catalogue.partyRules.some((rule) => rule.id === id))
  const party = catalogue.partyRulesThatJoin({ game, cards }, rules)
  return catalogue.recipeFor({ game, cards, party })
}
