import { startClock } from '../clock'
import { calledByStep, refuseMove, type ShowStep, type StepKind } from './step'

export const showKind: StepKind<ShowStep> = {
  turnCount: (play, step) => step.beats?.(play) ?? 1,
  calledOn: calledByStep,

  open(play, step) {
    const length = step.lingerMs?.(play, play.round.turn) ?? null
    if (length !== null) play.round.clock = startClock(length, play.table.now)
  },

  act: (_play, _step, move) => (move.type === 'next' ? 'next-turn' : refuseMove()),
}
