import { eraseVoters } from './ballots'
import type { Play } from './context'
import { currentPhase, currentStep } from './position'
import { settleRound } from './results'
import { kindOf } from './steps/kinds'
import type { Step } from './steps/step'
import { newOpening, type LiveTable } from './table'

export function openTurn(play: Play<LiveTable>): void {
  const step = currentStep(play)
  newOpening(play.table)
  play.round.clock = null
  play.table.notify('turn')
  kindOf(step).open?.(play, step)
}

function openStep(play: Play<LiveTable>, step: Step): void {
  const { round } = play
  round.step = step.id
  round.turn = 0
  round.done = []
  round.ticks = {}
  play.table.notify('step')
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
    return true
  }
  if (!next) return false
  play.round.path.push(next(play))
  return openFrom(play, 0)
}

/** False when that was the end of the round. */
export function advanceCursor(play: Play<LiveTable>, to: 'next-turn' | 'next-step'): boolean {
  const step = currentStep(play)
  const turns = kindOf(step).turnCount?.(play, step) ?? 1
  if (to === 'next-turn' && play.round.turn + 1 < turns) {
    play.round.turn += 1
    openTurn(play)
    return true
  }
  if (step.disclosesAfter) play.round.undo = play.round.undo.slice(-1)
  if (step.erasesVoters) eraseVoters(play)
  return openFrom(play, currentPhase(play).steps.indexOf(step) + 1)
}
