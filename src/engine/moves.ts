import { msg } from '@lingui/core/macro'
import { refuse } from '../model/refusal'
import type { Seat } from '../model/state'
import { deadlineOf, stopClock } from './clock'
import { needRound, roundInPlay, type Play } from './context'
import { advanceCursor } from './cursor'
import { closeRound } from './game-flow'
import { currentStep } from './position'
import { settleRound } from './results'
import { kindOf } from './steps/kinds'
import { refuseMove, type Move, type Step } from './steps/step'
import { finishSpeaking, movesOnByItself } from './steps/turns'
import type { LiveTable } from './table'
import { markUndo } from './undo'

export function moveOn(play: Play<LiveTable>, to: 'next-turn' | 'next-step'): void {
  if (!advanceCursor(play, to)) closeRound(play)
}

/** The seats whose move it is, in front of everyone. */
export function calledOn(play: Play): Seat[] {
  const step = currentStep(play)
  return kindOf(step).calledOn?.(play, step) ?? []
}

type Act = (play: Play<LiveTable>, step: Step) => 'stay' | 'next-turn' | 'next-step'

function takeMove(table: LiveTable, act: Act): void {
  const play = needRound(table)
  if (play.round.pause) refuse(msg`The game is paused.`)
  markUndo(play)
  const outcome = act(play, currentStep(play))
  if (play.round.result) settleRound(play)
  if (outcome !== 'stay') moveOn(play, outcome)
}

export function makeMove(table: LiveTable, move: Move): void {
  takeMove(table, (play, step) => kindOf(step).act(play, step, move))
}

/** A speaker ends their own turn. */
export function endTurn(table: LiveTable, ending: { seat: Seat; passed: boolean }): void {
  takeMove(table, (play, step) =>
    step.kind === 'turns' ? finishSpeaking(play, step, ending) : refuseMove(),
  )
}

/** What happens when the clock reaches zero. With `holdShows`, a timed show waits for the host. */
export function expireClock(table: LiveTable, { holdShows }: { holdShows: boolean }): void {
  const play = roundInPlay(table)
  const deadline = deadlineOf(play?.round.clock)
  if (!play?.round.clock || deadline === null || deadline > table.now) return
  const step = currentStep(play)
  if (step.kind === 'turns' && movesOnByItself(play, step)) {
    // Starting from the deadline keeps a late timer from stretching a window.
    makeMove({ ...table, now: deadline }, { type: 'next' })
  } else if (step.kind === 'show' && !holdShows) {
    // No checkpoint is made, so undo goes back to the host's own last move.
    moveOn(play, 'next-turn')
  } else {
    play.round.clock = stopClock(play.round.clock, table.now)
  }
}
