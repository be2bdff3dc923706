import { msg } from '@lingui/core/macro'
import { refuse } from '../model/connection/refusal'
import { gameSchema, type Game, type Settings } from '../model/game/state'
import { afterRound, giveSeats, splitsEvenly, tablesFor } from './bench'
import { contextOf, needRound, playOf, revealedRounds, roundsInPlay, stepsOf } from './context'
import { withOption } from './copy-settings'
import { dealRound, planNextRound } from './dealing'
import { spendGuestWord } from './guest-words'
import { drawBoard } from './material'
import { poolOf } from './pool'
import { inSeatOrder, seatNextRound, shortageOf } from './seating'
import { tableCount, TABLES_OPTION } from './split'
import { playoffOffer } from './standings'
import { bumpStepVersion, isAnyRoundOn, isSplit, presentPeople } from './table'
import { firstPlan } from './table-plan'
import type { GameContext, LiveTable, Play, Round, Table } from './types'

export const ALREADY_SETTLED = msg`This round has been revealed, so it cannot be redealt.`

/** Marks a game as finished when no round is left to play, else as playing. A stopped one stays so. */
export function updateStatus(table: Table, game: Game): void {
  if (isAnyRoundOn(table.night) || isSplit(table.night) || game.status === 'unfinished') return
  game.status = planNextRound(contextOf(table, game)) ? 'playing' : 'finished'
}

/** A word counts as used only once its round is over, however it ended. */
function spendMaterial({ table, game, recipe }: GameContext<LiveTable>, round: Round): void {
  if (!recipe.dealing.material?.onShow && !table.rehearsal)
    table.memory.used.push(...round.material)
  game.material.push(...round.material)
  spendGuestWord(table.night.people, round)
}

/** Adds to the game the rounds that were played at once, one at each table. */
export function keepRounds({ table, game }: GameContext<LiveTable>, rounds: Round[]): void {
  table.night.people = afterRound(table.night.people, rounds)
  game.rounds.push(...rounds)
  game.discarded = []
  for (const round of rounds) spendMaterial(playOf(table, game, round), round)
}

function clearTable({ table, game }: GameContext<LiveTable>): void {
  Object.assign(table.state, { round: null, pauseAsked: false })
  bumpStepVersion(table)
  updateStatus(table, game)
}

export function canDeal(context: GameContext): boolean {
  return context.game.status === 'playing' && !shortageOf(context, seatNextRound(context).seats)
}

/** One of several tables holds on to its round, so that nothing that the others read changes meanwhile. */
function finishRound(play: Play<LiveTable>): void {
  const { table, round, recipe } = play
  for (const step of stepsOf(recipe)) step.forget?.(play)
  Object.assign(round, { undo: [], clock: null, pause: null, done: [] })
  if (table.state.number === null) keepRounds(play, [round])
  else table.state.finished = round
  clearTable(play)
}

export function abandonRound(play: Play<LiveTable>): void {
  play.game.discarded.push(...play.round.material)
  spendMaterial(play, play.round)
  clearTable(play)
}

export function closeRound(play: Play<LiveTable>): void {
  finishRound(play)
  const context = contextOf(play.table, play.game)
  if (context.recipe.schedule.skipsStandings && !play.game.split && canDeal(context))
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
  abandonRound(play)
  const context = contextOf(play.table, play.game)
  const playoff = play.round.kind === 'playoff' ? playoffOffer(context) : null
  if (!(playoff ? playoff.problem === null : canDeal(context))) return
  // One of several tables stays in step with the others, whatever the scores have become.
  const { kind, number, of, last, table } = play.round
  dealRound(context, playoff, table === undefined ? undefined : { kind, number, of, last })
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

/** `context` is that of the whole room. */
export function stopGame(context: GameContext<LiveTable>): void {
  const { table, game } = context
  const isCutShort = hasRoundToFinish(table)
  for (const play of roundsInPlay(table)) {
    if (play.round.result) finishRound(play)
    else abandonRound(play)
  }
  const isOver = isSplit(table.night) ? hasPlayedAllRounds(context) : game.status !== 'playing'
  if (isCutShort || !isOver) game.status = 'unfinished'
  bumpStepVersion(table)
}

export function startGame(table: LiveTable, chosen: Settings): Game {
  const { seating, setup, dealing } = table.catalogue.recipeFor(chosen)
  const people = presentPeople(table)
  const count = tableCount(table, chosen)
  const settings = count > 1 ? withOption(chosen, TABLES_OPTION, `${count}`) : chosen
  const tables =
    count > 1 ? firstPlan(table, count) : [inSeatOrder(table, giveSeats(people, seating.max))]
  const { material } = dealing
  const interlude = setup.briefing ? 'briefing' : 'seating'
  const game = gameSchema.parse({
    id: table.newId(),
    settings,
    ...(splitsEvenly(settings) && { sittings: tablesFor(people.length, seating.max) }),
    ...(count > 1 && { split: { tables: tables.map((members) => ({ members })), interlude } }),
    ...setup.prepare?.({
      tables,
      bench: people.length - tables.flat().length,
      open: table.open,
      drawBoard: (size) =>
        material && count === 1
          ? drawBoard(table, material, poolOf(material, table.packs, settings), size)
          : [],
      language: table.language,
    }),
  })
  table.night.game = game
  table.night.notice = null
  bumpStepVersion(table)
  return game
}
