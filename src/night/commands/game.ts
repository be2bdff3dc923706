import { msg } from '@lingui/core/macro'
import { cardsOf } from '../../engine/catalogue'
import { contextOf, findRound, needRound, roundsInPlay } from '../../engine/context'
import { withOption } from '../../engine/copy-settings'
import { correctEntry, voidRound } from '../../engine/corrections'
import { dealRound } from '../../engine/dealing'
import {
  closeRound,
  dropRoundIfOver,
  redeal,
  startGame,
  stopGame,
  updateStatus,
} from '../../engine/game-flow'
import { lastOpener } from '../../engine/seating'
import { resolveSettings, startProblem } from '../../engine/settings'
import { playoffOffer } from '../../engine/standings'
import { bumpStepVersion, isAnyRoundOn } from '../../engine/table'
import { roundsOption } from '../../kit/common-options'
import { refuse } from '../../model/connection/refusal'
import type { Night } from '../../model/night/state'
import { personOfPhone } from '../devices/phones'
import { readyCheckOf, type ReadyCheck } from '../ready-check'
import { planAsItIs } from '../programme/old-night'
import { leaveReadyItem } from '../programme/running-order'
import { roundsWithNextAsLast, whyNotLast } from '../round-count'
import { atTable, needGame } from '../table'
import { NOT_ON_OFFER, type CommandPlay, type CommandTable, type Handlers } from './handler'
import { dealAtAllTables } from './tables'

export const FINISH_THE_GAME = msg`Finish this game first, or stop it.`

/** Lets go of a game that is over. Its facts are in the history by now. */
export function putGameAway(night: Night): void {
  const { game } = night
  if (!game) return
  if (game.status === 'playing') refuse(FINISH_THE_GAME)
  if (game.rounds.length > 0) night.gamesPlayed += 1
  night.lastOpener = lastOpener(night)
  night.game = null
  night.devices.console.correcting = null
}

/** Starts the game that has been set up. */
function startChosenGame(table: CommandTable): void {
  const { night } = table
  const settings = resolveSettings(table, night.setup)
  const problem = startProblem(table, settings)
  if (problem) refuse(problem)
  putGameAway(night)
  night.devices.display.testCard = false
  // A game that is started on an old night makes all that was planned for it its own.
  if (night.old) night.planAsLeft = planAsItIs(night)
  night.begun = true
  night.stage = 'game'
  leaveReadyItem(night, 'started')
  const game = Object.assign(startGame(table, settings), { startedAt: table.world.date })
  const context = contextOf(table, game)
  if (!context.recipe.setup.briefing && !game.split) dealRound(context)
}

function needRoundById(table: CommandTable, id: string): CommandPlay {
  needGame(table)
  return findRound(table, id) ?? refuse(msg`That round is not part of this game.`)
}

function deal(table: CommandTable): void {
  const context = needGame(table)
  if (isAnyRoundOn(table.night)) refuse(msg`A round is being played.`)
  if (context.game.status !== 'playing') refuse(msg`This game is over.`)
  dealAtAllTables(context)
}

function playoff(table: CommandTable): void {
  const context = needGame(table)
  const offer = playoffOffer(context) ?? refuse(msg`There is no tie for a playoff to break.`)
  if (offer.problem) refuse(offer.problem)
  if (context.game.split) context.game.split.interlude = 'standings'
  dealRound(context, offer)
}

const carried: Record<ReadyCheck['type'], (table: CommandTable) => void> = {
  deal,
  playoff,
  redeal: (table) => redeal(needRound(table)),
  start: startChosenGame,
}

export const gameHandlers = {
  'start-game'(table) {
    if (!['setup', 'game'].includes(table.night.stage)) refuse(msg`Choose a game first.`)
    startChosenGame(table)
  },

  deal,
  playoff,

  agree(table, { agreed }, from) {
    const { night, state } = table
    const check = readyCheckOf(table)
    const person = typeof from === 'object' && personOfPhone(night, from.phone)
    if (!check || !person) refuse(NOT_ON_OFFER)
    const people = [...check.agreed.filter((id) => id !== person), ...(agreed ? [person] : [])]
    state.agreed = { stepVersion: state.stepVersion, people }
    if (people.length < check.needed) return
    // Who asked for a redeal is not kept.
    state.agreed = null
    carried[check.type](table)
  },

  'make-last'(table) {
    const context = needGame(table)
    const { game } = context
    const problem = whyNotLast(context)
    if (problem) refuse(problem)
    const rounds = roundsWithNextAsLast(context)
    game.settings = withOption(game.settings, roundsOption.id, `${rounds}`)
    for (const { round } of roundsInPlay(table)) round.of = rounds
  },

  'stop-game': (table) => stopGame(needGame(atTable(table, null))),

  'keep-card'(table, { card, kept }) {
    const { game } = needGame(table)
    if (!cardsOf(table.catalogue, game.settings).some(({ id }) => id === card))
      refuse(msg`That card is not part of this game.`)
    game.unkeptCards = [...game.unkeptCards.filter((id) => id !== card), ...(kept ? [] : [card])]
  },

  'open-correction'(table, { round }) {
    if (round && !needRoundById(table, round).round.result) refuse(msg`That round is not over.`)
    table.night.devices.console.correcting = round
  },

  correct(table, { round, entry, value }) {
    const play = needRoundById(table, round)
    correctEntry(play, entry, value)
    dropRoundIfOver(table)
    updateStatus(table, play.game)
  },

  'void-round'(table, { round }) {
    const play = needRoundById(table, round)
    voidRound(play)
    if (table.state.round?.id === round) closeRound(play)
    updateStatus(table, play.game)
    table.night.devices.console.correcting = null
    bumpStepVersion(table)
  },
} satisfies Partial<Handlers>
