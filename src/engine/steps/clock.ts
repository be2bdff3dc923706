import { msg } from '@lingui/core/macro'
import { refuse } from '../../model/refusal'
import { storeAnswer } from '../answers'
import { startClock, timeLeft } from '../clock'
import { clueKey, openClue } from '../clue-log'
import type { Play } from '../context'
import { calledByStep, refuseMove, type ClockStep, type StepKind } from './step'

export const TIME_UP = 'time-up'

/** Talk in no order has no turns to log by, so there is always one empty line to type in. */
export function keepLineOpen(play: Play, step: ClockStep): void {
  if (step.logTitle === undefined || play.round.log.at(-1)?.text === '') return
  const key = clueKey(play, step.id, play.round.log.length)
  openClue(play.round, { key, step: step.id, seat: null, oneWord: false })
}

export const clockKind: StepKind<ClockStep> = {
  calledOn: calledByStep,

  open(play, step) {
    play.round.clock = startClock(step.durationMs(play), play.table.now)
    keepLineOpen(play, step)
  },

  act(play, step, move) {
    const { clock } = play.round
    if (!clock) return refuseMove()
    const left = timeLeft(clock, play.table.now)
    const timeUp = move.type === 'answer' && step.timeUp && move.value[0] === TIME_UP
    if (!timeUp && move.type !== 'next') refuseMove()
    if (timeUp && left > 0) refuse(msg`There is still time on the clock.`)
    const value = [timeUp ? TIME_UP : `${Math.round(clock.totalMs - left)}`]
    storeAnswer(play, { step: step.id, seat: null, value })
    return 'next-step'
  },
}
