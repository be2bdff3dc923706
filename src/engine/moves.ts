import { msg } from '@lingui/core/macro'
import { refuse } from '../model/connection/refusal'
import { deadlineOf, stopClock, timeLeft } from './clock'
import { currentStep, needRound, roundInPlay } from './context'
import { advanceCursor } from './cursor'
import { closeRound } from './game-flow'
import { settleRound } from './results'
import type { Move } from './scene'
import type { LiveTable, Message, Play, Seat } from './types'
import { markUndo } from './undo'

export function moveOn(play: Play<LiveTable>, to: 'next-turn' | 'next-step'): void {
  if (!advanceCursor(play, to)) closeRound(play)
}

/** The seats whose move it is, in front of everyone. */
export function calledOn(play: Play): Seat[] {
  return currentStep(play).calledOn?.(play) ?? []
}

export function makeMove(table: LiveTable, move: Move): void {
  const play = needRound(table)
  if (play.round.pause) refuse(msg`The game is paused.`)
  markUndo(play)
  const outcome = currentStep(play).act(play, move)
  if (play.round.result) settleRound(play)
  if (outcome !== 'stay') moveOn(play, outcome)
}

/** Talk that has a result of its own, such as Insider's questions, is left this long. */
const LAST_CALL_MS = 15_000

export function whyNotHurry(play: Play): Message | null {
  const { isOnlyTalk, clockFace } = currentStep(play)
  if (play.round.pause) return msg`The game is paused.`
  return isOnlyTalk || clockFace ? null : msg`Only talk can be hurried, and nobody has the floor.`
}

/** Skips what is left of the round's talk, so that the table goes to its vote. */
export function hurry(play: Play<LiveTable>): void {
  const { table, round } = play
  const problem = whyNotHurry(play)
  if (problem) refuse(problem)
  markUndo(play)
  round.hurried = true
  if (currentStep(play).isOnlyTalk) return moveOn(play, 'next-step')
  if (round.clock && timeLeft(round.clock, table.now) > LAST_CALL_MS)
    round.clock = { ...round.clock, leftMs: LAST_CALL_MS, since: table.now }
}

/** What happens when the clock reaches zero. With `holdShows`, a timed show waits for the host. */
export function expireClock(table: LiveTable, { holdShows }: { holdShows: boolean }): void {
  const play = roundInPlay(table)
  const deadline = deadlineOf(play?.round.clock)
  if (!play?.round.clock || deadline === null || deadline > table.now) return
  const outcome = currentStep(play).atZero?.(play)
  if (outcome === 'move') {
    // Starting from the deadline keeps a late timer from stretching a window.
    makeMove({ ...table, now: deadline }, { type: 'next' })
  } else if (outcome === 'pass-by' && !holdShows) {
    // No checkpoint is made, so undo goes back to the host's own last move.
    moveOn(play, 'next-turn')
  } else {
    play.round.clock = stopClock(play.round.clock, table.now)
  }
}
