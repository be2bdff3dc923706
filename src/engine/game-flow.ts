import { msg } from '@lingui/core/macro'
import { refuse } from '../model/connection/refusal'
import { gameSchema, type Game, type Settings } from '../model/game/state'
import { afterRound, giveSeats, splitsEvenly, tablesFor } from './bench'
import { contextOf, needRound, revealedRounds, roundsInPlay, stepsOf } from './context'
import { dealRound, planNextRound } from './dealing'
import { spendGuestWord } from './guest-words'
import { drawBoard } from './material'
import { poolOf } from './pool'
import { inSeatOrder, seatNextRound, shortageOf } from './seating'
import { playoffOffer } from './standings'
import { bumpStepVersion, isAnyRoundOn, presentPeople } from './table'
import type { GameContext, LiveTable, Play, Table } from './types'

export const ALREADY_SETTLED = msg`This round has been revealed, so it cannot be redealt.`

/** Marks a game as finished when no round is left to play, else as playing. A stopped one stays so. */
export function updateStatus(table: Table, game: Game): void {
  if (isAnyRoundOn(table.night) || game.status === 'unfinished') return
  game.status = planNextRound(contextOf(table, game)) ? 'playing' : 'finished'
}

/** A word counts as used only once its round is over, however it ended. */
function endRound({ table, game, round, recipe }: Play<LiveTable>): void {
  if (!recipe.dealing.material?.onShow && !table.rehearsal)
    table.memory.used.push(...round.material)
  game.material.push(...round.material)
  spendGuestWord(table.night.people, round)
  table.state.round = null
  bumpStepVersion(table)
  updateStatus(table, game)
}

function canDeal(context: GameContext): boolean {
  return context.game.status === 'playing' && !shortageOf(context, seatNextRound(context).seats)
}

function keepRound(play: Play<LiveTable>): void {
  const { table, game, round, recipe } = play
  for (const step of stepsOf(recipe)) step.forget?.(play)
  Object.assign(round, { undo: [], clock: null, pause: null, done: [] })
  table.night.people = afterRound(table.night.people, round)
  game.rounds.push(round)
  game.discarded = []
  endRound(play)
}

function abandonRound(play: Play<LiveTable>): void {
  play.game.discarded.push(...play.round.material)
  endRound(play)
}

export function closeRound(play: Play<LiveTable>): void {
  keepRound(play)
  const context = contextOf(play.table, play.game)
  if (context.recipe.schedule.skipsStandings && play.game.tables === 1 && canDeal(context))
    dealRound(context)
}

/** After a correction has brought the game to its end, the round in play is not needed. */
export function dropRoundIfOver(table: LiveTable): void {
  for (const play of roundsInPlay(table)) {
    const unsettled = play.round.kind === 'scored' && !play.round.result
    if (unsettled && play.recipe.schedule.endsEarly?.(play)) abandonRound(play)
  }
}

/** Drops the round unscored and deals it again with fresh material, if enough people are left. */
export function redeal(play: Play<LiveTable>): void {
  if (play.round.result) refuse(ALREADY_SETTLED)
  const { kind, number, of, last } = play.round
  const isSplit = play.table.night.tables.length > 1
  abandonRound(play)
  // The other tables may have finished this round, and even the game, but this one has yet to.
  if (isSplit) play.game.status = 'playing'
  const context = contextOf(play.table, play.game)
  const playoff = kind === 'playoff' ? playoffOffer(context) : null
  if (!(playoff ? playoff.problem === null : canDeal(context)))
    return updateStatus(play.table, play.game)
  dealRound(context, playoff, isSplit ? { kind, number, of, last } : undefined)
  needRound(play.table).round.redealt = true
}

function hasRoundToFinish(table: Table): boolean {
  return roundsInPlay(table).some(({ round }) => round.kind === 'scored' && !round.result)
}

/** Whether the posted rounds are over but for putting the last one away, or for a playoff. */
export function hasPlayedAllRounds(context: GameContext): boolean {
  const game = { ...context.game, rounds: revealedRounds(context) }
  return !hasRoundToFinish(context.table) && planNextRound({ ...context, game }) === null
}

export function stopGame({ table, game }: GameContext<LiveTable>): void {
  const isCutShort = hasRoundToFinish(table)
  for (const play of roundsInPlay(table)) {
    if (play.round.result) keepRound(play)
    else abandonRound(play)
  }
  if (isCutShort || game.status === 'playing') game.status = 'unfinished'
  bumpStepVersion(table)
}

export function startGame(table: LiveTable, settings: Settings): Game {
  const { seating, setup, dealing } = table.catalogue.recipeFor(settings)
  const people = presentPeople(table)
  const seats = inSeatOrder(table, giveSeats(people, seating.max))
  const { material } = dealing
  const game = gameSchema.parse({
    id: table.newId(),
    settings,
    ...(splitsEvenly(settings) && { sittings: tablesFor(people.length, seating.max) }),
    ...setup.prepare?.({
      seats,
      bench: people.length - seats.length,
      open: table.open,
      drawBoard: (size) =>
        material ? drawBoard(table, material, poolOf(material, table.packs, settings), size) : [],
      language: table.language,
    }),
  })
  table.night.game = game
  table.night.notice = null
  bumpStepVersion(table)
  return game
}
