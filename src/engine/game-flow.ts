import { msg } from '@lingui/core/macro'
import { refuse } from '../model/refusal'
import type { Game, Settings } from '../model/state'
import { eraseVoters } from './ballots'
import { afterRound, giveSeats, splitsEvenly, tablesFor } from './bench'
import { contextOf, roundInPlay, type GameContext, type Play } from './context'
import { dealRound, planNextRound } from './dealing'
import { chosenPacks, poolOf } from './material'
import { inSeatOrder, seatNextRound, shortageOf } from './seating'
import { playoffOffer } from './standings'
import { newOpening, presentPeople, type LiveTable, type Table } from './table'

export const ALREADY_SETTLED = msg`This round has been revealed, so it cannot be redealt.`

/** Marks a game as finished when no round is left to play, else as playing. A stopped one stays so. */
export function updateStatus(table: Table, game: Game): void {
  if (game.round || game.status === 'unfinished') return
  game.status = planNextRound(contextOf(table, game)) ? 'playing' : 'finished'
}

/** A word counts as used only once its round is over, however it ended. */
function endRound({ table, game, round, recipe }: Play<LiveTable>): void {
  const remembered = !recipe.dealing.material?.onShow && !table.rehearsal
  if (remembered) table.memory.used.push(...round.material)
  game.material.push(...round.material)
  game.round = null
  newOpening(table)
  updateStatus(table, game)
}

function canDeal(context: GameContext): boolean {
  return context.game.status === 'playing' && !shortageOf(context, seatNextRound(context).seats)
}

function keepRound(play: Play<LiveTable>): void {
  const { table, game, round, recipe } = play
  if (recipe.secrecy.anonymous) eraseVoters(play)
  Object.assign(round, { undo: [], clock: null, pause: null, done: [] })
  table.state.people = afterRound(table.state.people, round)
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
  if (context.recipe.schedule.skipsStandings && canDeal(context)) dealRound(context)
}

/** After a correction has brought the game to its end, the round in play is not needed. */
export function dropRoundIfOver(table: LiveTable): void {
  const play = roundInPlay(table)
  const unsettled = play?.round.kind === 'scored' && !play.round.result
  if (unsettled && play.recipe.schedule.endsEarly?.(play)) abandonRound(play)
}

/** Drops the round unscored and deals it again with fresh material, if enough people are left. */
export function redeal(play: Play<LiveTable>): void {
  if (play.round.result) refuse(ALREADY_SETTLED)
  const wasPlayoff = play.round.kind === 'playoff'
  abandonRound(play)
  const context = contextOf(play.table, play.game)
  const playoff = wasPlayoff ? playoffOffer(context) : null
  if (playoff ? playoff.problem === null : canDeal(context)) dealRound(context, playoff)
  if (context.game.round) context.game.round.redealt = true
}

/** Whether the posted rounds are over but for putting the last one away, or for a playoff. */
export function hasPlayedAllRounds(context: GameContext): boolean {
  const { game } = context
  const rounds = game.round?.result ? [...game.rounds, game.round] : game.rounds
  return planNextRound({ ...context, game: { ...game, rounds, round: null } }) === null
}

export function stopGame({ table, game }: GameContext<LiveTable>): void {
  const play = roundInPlay(table)
  if (play?.round.result) keepRound(play)
  else if (play) abandonRound(play)
  if (game.status === 'playing') game.status = 'unfinished'
  newOpening(table)
}

export function newGame(id: string, settings: Settings): Game {
  return {
    id,
    settings,
    status: 'playing',
    dealt: false,
    players: [],
    teams: [],
    board: [],
    notes: [],
    unkeptCards: [],
    discarded: [],
    material: [],
    rounds: [],
    round: null,
  }
}

/** Starts a game, and deals unless it has a briefing. */
export function startGame(table: LiveTable, settings: Settings): void {
  const { seating, setup, dealing } = table.catalogue.recipeFor(settings)
  const people = presentPeople(table)
  const seats = inSeatOrder(table, giveSeats(people, seating.max))
  const packs = chosenPacks(table.packs, settings)
  const pool = dealing.material ? poolOf(dealing.material, packs, settings) : []
  const game: Game = {
    ...newGame(table.newId(), settings),
    ...(splitsEvenly(settings) && { tables: tablesFor(people.length, seating.max) }),
    ...setup.prepare?.({
      seats,
      bench: people.length - seats.length,
      open: table.open,
      pool,
      language: table.language,
    }),
  }
  table.state.game = game
  table.state.notice = null
  newOpening(table)
  if (!setup.briefing) dealRound(contextOf(table, game))
}
