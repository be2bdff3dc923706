import { msg } from '@lingui/core/macro'
import { refuse } from '../model/connection/refusal'
import type { Game, Round, Settings } from '../model/game/state'
import { unique } from '../model/util/lists'
import type { GameContext, Play, Table } from './types'
import { allTables } from './table'

export function contextOf<At extends Table>(table: At, game: Game): GameContext<At> {
  return { table, game, recipe: table.catalogue.recipeFor(game.settings) }
}

/** A round is always read by the settings that it was dealt under. */
export function playOf<At extends Table>(table: At, game: Game, round: Round): Play<At> {
  return { table, game, round, recipe: table.catalogue.recipeFor(round.settings) }
}

export function roundInPlay<At extends Table>(table: At): Play<At> | null {
  const [{ game }, { round }] = [table.night, table.state]
  return game && round && playOf(table, game, round)
}

/** The round of each table that is playing one. */
export function roundsInPlay<At extends Table>(table: At): Play<At>[] {
  return allTables(table).flatMap((each) => roundInPlay(each) ?? [])
}

export function needRound<At extends Table>(table: At): Play<At> {
  return roundInPlay(table) ?? refuse(msg`No round is being played.`)
}

/** Any round of the present game, finished or not. */
export function findRound<At extends Table>(table: At, id: string): Play<At> | null {
  const { game } = table.night
  const round =
    game && [...game.rounds, table.state.round].find((candidate) => candidate?.id === id)
  return game && round ? playOf(table, game, round) : null
}

export function settingsOf(context: GameContext | Play): Settings {
  return 'round' in context ? context.round.settings : context.game.settings
}

export function playsBy(context: GameContext | Play, variant: { id: string }): boolean {
  return settingsOf(context).variants.includes(variant.id)
}

/** An organiser on the bench counts too, since they may yet take over a seat. */
export function hostIsPlaying({ table, recipe }: GameContext): boolean {
  return table.night.organiser !== null || recipe.secrecy.everyonePlays
}

/** The finished rounds that count, oldest first. */
export function countedRounds(game: Game, kind: Round['kind'] = 'scored'): Round[] {
  return game.rounds.filter((round) => round.kind === kind && !round.result?.voided)
}

/** How many of the posted rounds are over. Tables that play at once share a number. */
export function roundsPlayed(game: Game): number {
  return unique(countedRounds(game).map(({ number }) => number)).length
}

/** The game's rounds that have been revealed, whether or not they have been put away. */
export function revealedRounds({ table, game }: GameContext): Round[] {
  const inPlay = table.night.tables.flatMap(({ round }) => (round?.result ? round : []))
  return [
    ...game.rounds,
    ...inPlay.filter(({ id }) => game.rounds.every((round) => round.id !== id)),
  ]
}

/** Each set of answers that the host gave to a side action, oldest first. */
export function notesOn(game: Game, action: string): string[][][] {
  return game.notes.filter((note) => note.action === action).map((note) => note.values)
}
