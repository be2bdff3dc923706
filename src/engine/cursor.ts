import { currentPhase, currentStep } from './context'
import { settleRound } from './results'
import { bumpStepVersion } from './table'
import type { LiveTable, Play, Step } from './types'

export function openTurn(play: Play<LiveTable>): void {
  bumpStepVersion(play.table)
  play.round.clock = null
  play.table.notify('turn', play.table.state)
  currentStep(play).open?.(play)
}

function openStep(play: Play<LiveTable>, step: Step): void {
  const { round } = play
  round.step = step.id
  round.turn = 0
  round.done = []
  round.ticks = {}
  play.table.notify('step', play.table.state)
  if (step.discloses || step.settles) round.undo = []
  if (step.settles) settleRound(play)
  openTurn(play)
}

/** Opens the first step from `index` on that applies. False when the round has none left. */
export function openFrom(play: Play<LiveTable>, index: number): boolean {
  const { steps, next } = currentPhase(play)
  const step = steps.slice(index).find((candidate) => candidate.when?.(play) ?? true)
  if (step) {
    openStep(play, step)
    return play.round.hurried && step.isOnlyTalk ? advanceCursor(play, 'next-step') : true
  }
  if (!next) return false
  play.round.path.push(next(play))
  return openFrom(play, 0)
}

/** False when that was the end of the round. */
export function advanceCursor(play: Play<LiveTable>, to: 'next-turn' | 'next-step'): boolean {
  const step = currentStep(play)
  if (to === 'next-turn' && play.round.turn + 1 < (step.turnCount?.(play) ?? 1)) {
    play.round.turn += 1
    openTurn(play)
    return true
  }
  if (step.disclosesAfter) play.round.undo = play.round.undo.slice(-1)
  step.onClose?.(play)
  return openFrom(play, currentPhase(play).steps.indexOf(step) + 1)
}
