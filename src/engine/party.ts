import { msg } from '@lingui/core/macro'
import type { Message } from '../model/message'
import type { Settings } from '../model/state'
import { smallestTable } from './bench'
import type { PartyRule, Selection } from './catalogue'
import type { GameContext } from './context'
import type { Recipe } from './recipe'
import { presentPeople, type Table } from './table'

/** Why there are too few at the table for a party rule. */
export function tooFewFor(table: Table, settings: Settings, rule: PartyRule): Message | null {
  const { minSeated = 0 } = rule
  const seated = smallestTable(table, settings)
  if (seated >= minSeated) return null
  return msg`${{ rule: rule.name }} needs ${minSeated} or more at the table, and there would be ${seated}.`
}

/** A game as it is explained to the table: without the party rules that it has become too small for. */
export function rulesInForce({ table, game }: GameContext): { settings: Settings; recipe: Recipe } {
  const { catalogue } = table
  const seated = game.round?.seats.length ?? smallestTable(table, game.settings)
  const party = game.settings.party.filter(
    (id) => (catalogue.partyRule(id).minSeated ?? 0) <= seated,
  )
  const settings = { ...game.settings, party }
  return { settings, recipe: catalogue.recipeFor(settings) }
}

/** The party rule without which there are too few people for a game, if there is one. */
export function ruleThatSeats(table: Table, { game, cards }: Selection): PartyRule | undefined {
  const { catalogue } = table
  const here = presentPeople(table).length
  const fits = (party: string[]): boolean =>
    !catalogue.conflict(game, cards, party) &&
    catalogue.recipeFor({ game, cards, party }).seating.min <= here
  return fits([]) ? undefined : catalogue.partyRules.find(({ id }) => fits([id]))
}

/** The fewest who can play a game, with whichever party rule helps. */
export function fewestPlayers({ catalogue }: Table, game: string): number {
  const joining = catalogue.partyRules.filter(({ id }) => !catalogue.conflict(game, [], [id]))
  const parties = [[], ...joining.map(({ id }) => [id])]
  return Math.min(
    ...parties.map((party) => catalogue.recipeFor({ game, cards: [], party }).seating.min),
  )
}

/** The wanted party rules that suit the people here, and any that they cannot play without. */
export function partyForRoster(table: Table, wanted: Settings): string[] {
  const needed = ruleThatSeats(table, wanted)
  const suits = (rule: PartyRule): boolean =>
    wanted.party.includes(rule.id) && !tooFewFor(table, wanted, rule)
  return table.catalogue.partyRules
    .filter((rule) => rule === needed || suits(rule))
    .map(({ id }) => id)
}
