import { contextOf } from '../engine/context'
import { mayPlayAnywhere, rostersOf } from '../engine/seating'
import { isAnyRoundOn } from '../engine/table'
import { mixesTables } from '../engine/table-options'
import { isSamePlan, nextPlan } from '../engine/table-plan'
import type { GameContext, Table } from '../engine/types'
import type { Split } from '../model/game/state'

// Between the rounds of several tables, the room sees their results, then the ranking, and then who goes where.

type Interlude = Split['interlude']

/** What the room is being shown, if a game at several tables is between rounds. */
export function interludeOf({ table, game }: GameContext): Interlude | null {
  return game.split && !isAnyRoundOn(table.night) ? game.split.interlude : null
}

/** Those who were taught together stay together to play. */
export function mixesNow({ game }: GameContext): boolean {
  return mixesTables(game.settings) && game.rounds.at(-1)?.kind === 'scored'
}

function hasToMove(context: GameContext): boolean {
  const unmixed = (): string[][] => nextPlan(context, { mixes: false })
  return mixesNow(context) || !isSamePlan(unmixed(), rostersOf(context.game))
}

/** What it is shown next. Null where the deal comes next, or the game is over. */
export function nextInterlude(context: GameContext): 'standings' | 'seating' | null {
  const now = interludeOf(context)
  const isOver = context.game.status !== 'playing'
  if (now === 'reveal' && (isOver || !context.recipe.schedule.skipsStandings)) return 'standings'
  if (now === null || now === 'seating' || isOver) return null
  return now === 'briefing' || hasToMove(context) ? 'seating' : null
}

/** For someone who has no table in the round in play: whether they can have one in the next. */
export function getsATable(table: Table, person: string): boolean {
  const { game } = table.night
  return !!game && mayPlayAnywhere(contextOf(table, game)).some(({ id }) => id === person)
}

/** A game that shows no ranking between its rounds goes straight on from the room's reveal. */
export function isBetweenQuickRounds(table: Table): boolean {
  const { game } = table.night
  if (!game?.split || game.status !== 'playing') return false
  const context = contextOf(table, game)
  return interludeOf(context) === 'reveal' && Boolean(context.recipe.schedule.skipsStandings)
}
