import { msg } from '@lingui/core/macro'
import { storeAnswer } from '../../engine/answers'
import { makeGuess } from '../../engine/audience'
import { CLUE_LIMIT, freeLineLike, isDrawn } from '../../engine/clue-log'
import { currentStep, findRound, needRound, playAtTurn, roundInPlay } from '../../engine/context'
import { checkTrace, drawLine } from '../../engine/drawing'
import { updateStatus } from '../../engine/game-flow'
import { playOnWithout } from '../../engine/leaving'
import { makeMove } from '../../engine/moves'
import { accept, picksOf } from '../../engine/questions'
import type { RoundSideAction } from '../../engine/types'
import { settleRound } from '../../engine/results'
import { bumpStepVersion } from '../../engine/table'
import { markUndo } from '../../engine/undo'
import type { CommandOf } from '../../model/connection/commands'
import { at } from '../../model/util/lists'
import { refuse } from '../../model/connection/refusal'
import { lengthOf, tidy } from '../../model/text/text'
import { personOfPhone } from '../devices/phones'
import { gameInView } from '../table'
import { NOT_ON_OFFER, type CommandPlay, type CommandTable, type Handlers } from './handler'
import { pauseRound, updateClock } from './pausing'

const ROUND_IS_OVER = msg`That round is over.`

function needRoundCalled(table: CommandTable, id: string): CommandPlay {
  const play = needRound(table)
  return play.round.id === id ? play : refuse(ROUND_IS_OVER, 'stale')
}

function noteForRound(
  play: CommandPlay,
  action: RoundSideAction,
  sent: CommandOf<'side-action'>,
): void {
  const { turn, values } = sent
  const whenAsked = turn && action.outlastsTurn ? playAtTurn(play, turn) : play
  const accepted = accept(action.question(whenAsked) ?? refuse(NOT_ON_OFFER), values[0] ?? [])
  if (action.apply) return action.apply(play, picksOf(accepted))
  markUndo(play)
  const value = action.store?.(whenAsked, picksOf(accepted), play) ?? accepted
  const store = (): void => storeAnswer(play, { step: action.id, seat: null, value })
  if (!action.putsOut) return store()
  playOnWithout(play, store)
  updateClock(play)
}

function noteForGame(table: CommandTable, { action: id, values }: CommandOf<'side-action'>): void {
  const context = gameInView(table) ?? refuse(NOT_ON_OFFER)
  const action = context.recipe.extras.gameActions.find((candidate) => candidate.id === id)
  const questions = action?.questions(context)
  if (!action || !questions || questions.length !== values.length) refuse(NOT_ON_OFFER)
  const accepted = questions.map((question, index) => picksOf(accept(question, at(values, index))))
  const stored = action.store?.(context, accepted) ?? accepted
  context.game.notes.push({ action: action.sharesNotesWith ?? id, values: stored })

  const play = roundInPlay(table)
  if (play && action.pauses) pauseRound(play, 'pause')
  if (!play) bumpStepVersion(table)
  updateStatus(table, context.game)
}

export const moveHandlers = {
  next: makeMove,
  pass: makeMove,
  'pass-rest': makeMove,
  'skip-clue': makeMove,
  answer: makeMove,
  'end-turn': makeMove,

  guess(table, { round, value }, from) {
    const person = typeof from === 'object' && personOfPhone(table.night, from.phone)
    makeGuess(needRoundCalled(table, round), person || refuse(ROUND_IS_OVER, 'stale'), value)
  },

  clue(table, { round, key, text, adds }) {
    const play = findRound(table, round) ?? refuse(msg`That round was redealt.`, 'stale')
    const line = play.round.log.find((other) => other.key === key)
    if (!line || isDrawn(line)) refuse(msg`That turn has not been reached.`)
    const clue = adds && line.seat === null ? freeLineLike(play.round, line) : line
    const typed = tidy(text)
    if (lengthOf(typed) > CLUE_LIMIT) {
      refuse(msg`A clue has at most ${{ limit: CLUE_LIMIT }} characters.`)
    }
    clue.text = typed
    if (typed !== '') clue.status = 'spoken'
    currentStep(play).afterClue?.(play)
    if (play.round.result) settleRound(play)
  },

  draw: (table, { round, key, points }) => drawLine(needRoundCalled(table, round), key, points),

  trace: (table, { round, key, points }) => checkTrace(needRoundCalled(table, round), key, points),

  'side-action'(table, command) {
    const play = roundInPlay(table)
    const action = play?.recipe.extras.roundActions.find(({ id }) => id === command.action)
    if (!play || !action) return noteForGame(table, command)
    noteForRound(play, action, command)
    if (play.round.result) settleRound(play)
  },
} satisfies Partial<Handlers>
