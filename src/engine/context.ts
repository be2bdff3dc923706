import { msg } from '@lingui/core/macro'
import { refuse } from '../model/connection/refusal'
import { at, range, unique } from '../model/util/lists'
import type { Game, GameContext, Phase, Play, Recipe, Round, Settings, Step, Table } from './types'
import { allTables, roundsAtTables } from './table'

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
    game && [...game.rounds, ...roundsAtTables(table.night.tables)].find((each) => each.id === id)
  return game && round ? playOf(table, game, round) : null
}

export function settingsOf(context: GameContext | Play): Settings {
  return 'round' in context ? context.round.settings : context.game.settings
}

export function playsBy(context: GameContext | Play, variant: { id: string }): boolean {
  return settingsOf(context).variants.includes(variant.id)
}

/**
 * An organiser on the bench counts too, since they may yet take over a seat. So does the host of several
 * tables, whose laptop may be lying on one of them.
 */
export function hostIsPlaying({ table, game, recipe }: GameContext): boolean {
  return table.night.organiser !== null || recipe.secrecy.everyonePlays || game.split !== null
}

/** The finished rounds that count, oldest first. */
export function countedRounds(game: Game, kind: Round['kind'] = 'scored'): Round[] {
  return game.rounds.filter((round) => round.kind === kind && !round.result?.voided)
}

/** How many of the posted rounds are over. Tables that play at once share a number. */
export function roundsPlayed(game: Game): number {
  return unique(countedRounds(game).map(({ number }) => number)).length
}

/** The game's rounds that have been revealed, put away or not. Until then, a table knows only of its own. */
export function revealedRounds({ table, game }: GameContext): Round[] {
  const tables = table.state.number === null ? table.night.tables : [table.state]
  const inPlay = roundsAtTables(tables).filter(({ result }) => result)
  return [
    ...game.rounds,
    ...inPlay.filter(({ id }) => game.rounds.every((round) => round.id !== id)),
  ]
}

/** Each set of answers that the host gave to a side action, oldest first. */
export function notesOn(game: Game, action: string): string[][][] {
  return game.notes.filter((note) => note.action === action).map((note) => note.values)
}

/** A visit is one pass through a phase. They are counted from 0, along the round's path. */
export function visitOf(play: Play): number {
  return play.round.path.length - 1
}

export function currentPhase(play: Play): Phase {
  const name = at(play.round.path, visitOf(play))
  const found = play.recipe.phases[name]
  if (!found) throw new RangeError(`${play.recipe.id} has no phase "${name}"`)
  return found
}

export function currentStep(play: Play): Step {
  const found = currentPhase(play).steps.find((step) => step.id === play.round.step)
  if (!found) throw new RangeError(`${play.recipe.id} has no step "${play.round.step}"`)
  return found
}

export function stepsOf(recipe: Recipe): Step[] {
  return Object.values(recipe.phases).flatMap((phase) => phase.steps)
}

/** Every step of every visit so far, each with the round as it stood at the end of that visit. */
export function stepsVisited(play: Play): { earlier: Play; step: Step }[] {
  return play.round.path.flatMap((_phase, visit) => {
    const earlier = playAt(play, visit)
    return currentPhase(earlier).steps.map((step) => ({ earlier, step }))
  })
}

/** The round as it stood at the end of an earlier visit. Later answers are not read from it. */
export function playAt<At extends Table>(play: Play<At>, visit: number): Play<At> {
  return { ...play, round: { ...play.round, path: play.round.path.slice(0, visit + 1) } }
}

/** An id for the present turn, so that a side action sent later can say which turn it is about. */
export function turnIdOf(play: Play): string {
  const { id, step, turn } = play.round
  return [id, visitOf(play), step, turn].join('/')
}

/** The round at an earlier turn, for a note that took longer than the turn did. */
export function playAtTurn(play: Play, turnId: string): Play {
  const [, , id, turn] = turnId.split('/')
  const candidates = stepsVisited(play).flatMap(({ earlier, step }) =>
    step.id === id && range(step.turnCount?.(earlier) ?? 1).includes(Number(turn))
      ? { ...earlier, round: { ...earlier.round, step: id, turn: Number(turn) } }
      : [],
  )
  const found = !play.round.result && candidates.find((each) => turnIdOf(each) === turnId)
  return found || refuse(msg`That round is over, so the note was not kept.`, 'stale')
}
