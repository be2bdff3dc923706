import { range } from '../../model/lists'
import { answerStep } from '../answers'
import type { Play } from '../context'
import { calledByStep, refuseMove, type ChoiceStep, type StepKind } from './step'

/** What a turn's answer is stored under. */
export function slotOf(step: ChoiceStep, turn: number): number | null {
  return step.turns ? turn : null
}

function turnCount(play: Play, step: ChoiceStep): number {
  return step.turns?.(play) ?? 1
}

export const choiceKind: StepKind<ChoiceStep> = {
  turnCount,
  calledOn: calledByStep,

  act(play, step, move) {
    if (move.type !== 'answer') return refuseMove()
    const { turn } = play.round
    answerStep(play, slotOf(step, turn), step.question(play, turn), move.value)
    return 'next-turn'
  },

  correctable(play, step) {
    const { correctable } = step
    if (!correctable) return []
    return range(turnCount(play, step)).map((turn) => ({
      seat: slotOf(step, turn),
      label: correctable(play, turn),
      question: step.question(play, turn),
    }))
  },
}
