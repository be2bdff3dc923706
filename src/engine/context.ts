import { msg } from '@lingui/core/macro'
import { refuse } from '../model/refusal'
import type { Game, Round, Settings } from '../model/state'
import type { Recipe } from './recipe'
import type { Table } from './table'

export interface GameContext<At extends Table = Table> {
  table: At
  game: Game
  recipe: Recipe
}

/** One round, with all that is needed to read it. */
export interface Play<At extends Table = Table> extends GameContext<At> {
  round: Round
}

export function contextOf<At extends Table>(table: At, game: Game): GameContext<At> {
  return { table, game, recipe: table.catalogue.recipeFor(game.settings) }
}

/** A round is always read by the settings that it was dealt under. */
export function playOf<At extends Table>(table: At, game: Game, round: Round): Play<At> {
  return { table, game, round, recipe: table.catalogue.recipeFor(round.settings) }
}

export function roundInPlay<At extends Table>(table: At): Play<At> | null {
  const { game } = table.state
  return game?.round ? playOf(table, game, game.round) : null
}

export function needRound<At extends Table>(table: At): Play<At> {
  return roundInPlay(table) ?? refuse(msg`No round is being played.`)
}

/** Any round of the present game, finished or not. */
export function findRound<At extends Table>(table: At, id: string): Play<At> | null {
  const { game } = table.state
  const round = game && [...game.rounds, game.round].find((candidate) => candidate?.id === id)
  return game && round ? playOf(table, game, round) : null
}

export function settingsOf(context: GameContext | Play): Settings {
  return 'round' in context ? context.round.settings : context.game.settings
}

export function playsBy(context: GameContext | Play, rule: { id: string }): boolean {
  return settingsOf(context).party.includes(rule.id)
}

/** An organiser on the bench counts too, since they may yet take over a seat. */
export function hostIsPlaying({ table, recipe }: GameContext): boolean {
  return table.state.organiser !== null || recipe.secrecy.everyonePlays
}

/** The finished rounds that count, oldest first. */
export function countedRounds(game: Game, kind: Round['kind'] = 'scored'): Round[] {
  return game.rounds.filter((round) => round.kind === kind && !round.result?.voided)
}

/** Each set of answers that the host gave to a side action, oldest first. */
export function notesOn(game: Game, action: string): string[][][] {
  return game.notes.filter((note) => note.action === action).map((note) => note.values)
}
