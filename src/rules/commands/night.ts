import { findRound, gameInView, needGame, roundInPlay, contextOf } from '../engine/context'
import { correct, voidRound } from '../engine/corrections'
import { dealRound } from '../engine/dealing'
import { closeRound, putGameAway, startGame, stopGame, updateStatus } from '../engine/game-flow'
import { present, tooFew } from '../engine/seating'
import { playoffOffer } from '../engine/standings'
import { newNight } from '../fresh'
import type { Play } from '../play'
import { refuse } from '../refusal'
import type { Night, State } from '../state'
import type { Handlers } from './handler'
import { pauseRound } from './interruptions'

function goTo(state: State, stage: Night['stage']): void {
  const { night } = state
  if (night.stage === 'ended') refuse('This night has ended. Start a new one first.')
  putGameAway(state)
  night.stage = stage
  night.notice = null
  night.rulesShown = false
  night.opening += 1
}

function needRoundById(night: Night, id: string): Play {
  return findRound(night, id) ?? refuse('That round is not part of this game.')
}

export const nightHandlers = {
  'open-roster': (state) => goTo(state, 'roster'),

  'open-setup'(state) {
    const problem = state.night.stage === 'roster' && tooFew(present(state.night).length)
    if (problem) refuse(problem)
    goTo(state, 'setup')
  },

  'start-game'(state, _command, world) {
    if (!['setup', 'game'].includes(state.night.stage)) refuse('Choose a game first.')
    startGame(state, world)
  },

  deal(state, _command, world) {
    const context = needGame(state.night)
    if (context.game.round) refuse('A round is being played.')
    if (context.game.status !== 'playing') refuse('This game is over.')
    dealRound(state, context, world)
  },

  playoff(state, _command, world) {
    const context = needGame(state.night)
    const offer = playoffOffer(context) ?? refuse('There is no tie for a playoff to break.')
    if (offer.problem) refuse(offer.problem)
    dealRound(state, context, world, offer)
  },

  'stop-game': stopGame,

  'keep-card'({ night }, { card, kept }) {
    const { game } = needGame(night)
    if (!game.settings.cards.includes(card)) refuse('That card is not part of this game.')
    game.unkeptCards = [...game.unkeptCards.filter((id) => id !== card), ...(kept ? [] : [card])]
  },

  'end-night': (state) => goTo(state, 'ended'),

  'new-night'(state, _command, world) {
    const { night } = state
    if (night.stage !== 'ended') refuse('End this night first.')
    state.night = newNight(world, night)
  },

  'open-correction'({ night }, { round }) {
    if (round && !needRoundById(night, round).round.result) refuse('That round is not over.')
    night.correcting = round
  },

  correct({ night }, { round, entry, value }) {
    const play = needRoundById(night, round)
    correct(play, entry, value)
    updateStatus(contextOf(night, play.game))
  },

  'void-round'(state, { round }, world) {
    const { night } = state
    const play = needRoundById(night, round)
    voidRound(play)
    if (play.game.round?.id === round) closeRound(state, play, world)
    updateStatus(contextOf(night, play.game))
    night.correcting = null
    night.opening += 1
  },

  blank({ night }, { blank }) {
    night.blank = blank
  },

  'show-rules'({ night }, { shown }, { now }) {
    if (!gameInView(night)) refuse('The rules are on the display while a game is being set up.')
    const play = roundInPlay(night)
    if (play && shown) pauseRound(play, 'pause', now)
    night.rulesShown = shown
  },

  'set-look'({ preferences }, { look }) {
    preferences.look = look
  },
} satisfies Partial<Handlers>
