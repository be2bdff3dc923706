import { describeConflict, isCard } from '../../src/engine/catalogue'
import { english } from '../../src/locales'
import { builtInCatalogue } from '../../src/main/catalogue'

export const catalogue = builtInCatalogue

export const cards = catalogue.variants.filter(isCard)
export const partyRules = catalogue.variants.filter((variant) => !isCard(variant))

export const listedGames = english.all(
  catalogue.games.map(({ id, about }) => ({ id, name: about.name })),
)

export const listedCards = english.all(
  cards.map(({ id, number, home, name, effect }) => ({ id, number, home, name, effect })),
)

/** Why cards, or party rules, cannot join a game, in English. Null if they can. */
export function conflictOf(game, cardIds, party = []) {
  const conflict = catalogue.conflict(game, [...cardIds, ...party])
  return conflict && english.text(describeConflict(conflict))
}

export const isHidden = ({ role }) =>
  catalogue.games.some(({ dealing }) => dealing.roles[role]?.hidden)

export const seatingOf = (game, from = catalogue) => from.game(game).seating

/** The size nearest to `wanted` at which everyone has a seat in the game. */
export function playersFor(game, wanted, from = catalogue) {
  const { min, max } = seatingOf(game, from)
  return Math.min(Math.max(wanted, min), max)
}

/** The smallest table at which all of these party rules are in play. */
export function playersForParty(party) {
  const needed = Math.max(0, ...party.map((id) => catalogue.variant(id).minSeated ?? 0))
  return needed || (party.includes('three-players') ? 3 : 5)
}

export const gamesForTables = catalogue.games.filter(({ seating }) => !seating.whyOneTable)

/** A crowd cannot answer Odd Question on the laptop, so there all but eleven have phones. */
export const phonesNeeded = (game, names) => (game === 'odd-question' ? names.slice(0, -11) : [])
