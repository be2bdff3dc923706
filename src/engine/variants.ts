import { msg } from '@lingui/core/macro'
import { sentences, type Text } from '../model/text/message'
import { smallestTable } from './bench'
import { cardsOf, isCard } from './catalogue'
import { explainedRecipe } from './small-deck'
import { presentPeople } from './table'
import type { GameContext, Message, Recipe, Selection, Settings, Table, Variant } from './types'

// Which variants suit the number of people who are here.

function fewestFor({ minSeated = 0, minSeatedWith }: Variant, { variants }: Selection): number {
  return minSeatedWith && variants.includes(minSeatedWith.variant) ? minSeatedWith.seats : minSeated
}

/** Why there are too few at the table for a variant. */
export function tooFewFor(table: Table, settings: Settings, variant: Variant): Message | null {
  const minSeated = fewestFor(variant, settings)
  const seated = smallestTable(table, settings)
  if (seated >= minSeated) return null
  return msg`${{ rule: variant.name }} needs ${minSeated} or more at the table, and there would be ${seated}.`
}

/** Why the options that are chosen rule out a variant. */
export function optionConflict(settings: Settings, variant: Variant): Text | null {
  const reason = variant.objectionToOptions?.(settings)
  return reason ? sentences(msg`${{ rule: variant.name }} cannot be used now.`, reason) : null
}

/** A game as it is explained to the table: without the variants that it has become too small for. */
export function rulesInForce({ table, game }: GameContext): { settings: Settings; recipe: Recipe } {
  const { catalogue } = table
  const seated = table.state.round?.seats.length ?? smallestTable(table, game.settings)
  const variants = game.settings.variants.filter(
    (id) => fewestFor(catalogue.variant(id), game.settings) <= seated,
  )
  const settings = { ...game.settings, variants }
  return { settings, recipe: explainedRecipe(catalogue, settings) }
}

function minSeats({ catalogue }: Table, game: string, variants: string[]): number {
  return catalogue.conflict(game, variants)
    ? Infinity
    : catalogue.recipeFor({ game, variants }).seating.min
}

/** The party rule without which there are too few people for a game, if there is one. */
export function ruleThatSeats(table: Table, selection: Selection): Variant | undefined {
  const cards = cardsOf(table.catalogue, selection).map(({ id }) => id)
  const fits = (...added: string[]): boolean =>
    minSeats(table, selection.game, [...cards, ...added]) <= presentPeople(table).length
  return fits()
    ? undefined
    : table.catalogue.variants.find((each) => !isCard(each) && fits(each.id))
}

/** The fewest who can play a game, with whichever party rule helps. */
export function fewestPlayers(table: Table, game: string): number {
  const rules = table.catalogue.variants.filter((each) => !isCard(each))
  return Math.min(minSeats(table, game, []), ...rules.map(({ id }) => minSeats(table, game, [id])))
}

/** The wanted variants that suit the people here, and any that they cannot play without. */
export function variantsForRoster(table: Table, wanted: Settings): string[] {
  const needed = ruleThatSeats(table, wanted)
  const suits = (each: Variant): boolean =>
    wanted.variants.includes(each.id) && !tooFewFor(table, wanted, each)
  return table.catalogue.variants
    .filter((each) => each === needed || suits(each))
    .map(({ id }) => id)
}

/** The party rules that one press chooses for a game, beside the cards that it has. */
export function suggestedParty(table: Table, settings: Settings): string[] {
  const { catalogue } = table
  const suggested = catalogue.variants.filter(
    (each) => each.isSuggested && !tooFewFor(table, settings, each),
  )
  const idsOf = (variants: Variant[]): string[] => variants.map(({ id }) => id)
  return catalogue.thatJoin(settings.game, idsOf(suggested), idsOf(cardsOf(catalogue, settings)))
}
