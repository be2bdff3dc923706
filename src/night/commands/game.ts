import { msg } from '@lingui/core/macro'
import { findRound, needRound } from '../../engine/context'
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
import { newOpening } from '../../engine/table'
import { roundsOption } from '../../kit/common-options'
import { unwrap, wrap } from '../../model/opaque'
import { refuse } from '../../model/refusal'
import type { Night } from '../../model/state'
import { personOfPhone } from '../devices/phones'
import { roundsWithNextAsLast, whyNotLast } from '../last-round'
import { motionOf, type Motion } from '../motions'
import { planAsItIs } from '../programme/old-night'
import { leaveReadyItem } from '../programme/running-order'
import { needGame } from '../table'
import type { CommandPlay, CommandTable, Handlers } from './handler'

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
export function startChosenGame(table: CommandTable): void {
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
  startGame(table, settings)
  if (night.game) night.game.startedAt = table.world.date
}

function needRoundById(table: CommandTable, id: string): CommandPlay {
  needGame(table)
  return findRound(table, id) ?? refuse(msg`That round is not part of this game.`)
}

function deal(table: CommandTable): void {
  const context = needGame(table)
  if (context.game.round) refuse(msg`A round is being played.`)
  if (context.game.status !== 'playing') refuse(msg`This game is over.`)
  dealRound(context)
}

function playoff(table: CommandTable): void {
  const context = needGame(table)
  const offer = playoffOffer(context) ?? refuse(msg`There is no tie for a playoff to break.`)
  if (offer.problem) refuse(offer.problem)
  dealRound(context, offer)
}

const carried: Record<Motion['type'], (table: CommandTable) => void> = {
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
    const { night } = table
    const motion = motionOf(table)
    const person = typeof from === 'object' && personOfPhone(night, from.phone)
    if (!motion || !person) refuse(msg`That is not on offer now.`)
    const people = [...motion.agreed.filter((id) => id !== person), ...(agreed ? [person] : [])]
    night.agreed = { opening: night.opening, people }
    if (people.length < motion.needed) return
    // Who asked for a redeal is not kept.
    night.agreed = null
    carried[motion.type](table)
  },

  'make-last'(table) {
    const context = needGame(table)
    const { game } = context
    const problem = whyNotLast(context)
    if (problem) refuse(problem)
    const rounds = roundsWithNextAsLast(context)
    const options = wrap({ ...unwrap(game.settings.options), [roundsOption.id]: `${rounds}` })
    game.settings = { ...game.settings, options }
    if (game.round) game.round.of = rounds
  },

  'stop-game': (table) => stopGame(needGame(table)),

  'keep-card'(table, { card, kept }) {
    const { game } = needGame(table)
    if (!game.settings.cards.includes(card)) refuse(msg`That card is not part of this game.`)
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
    if (play.game.round?.id === round) closeRound(play)
    updateStatus(table, play.game)
    table.night.devices.console.correcting = null
    newOpening(table)
  },
} satisfies Partial<Handlers>
