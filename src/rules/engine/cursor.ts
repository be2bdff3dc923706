import { eraseVoters } from '../ballots'
import { currentPhase, currentStep, type Play } from '../play'
import { kindOf } from '../steps'
import type { Step } from '../steps/step'
import { settleRound } from './results'

export function openTurn(play: Play, now: number): void {
  const step = currentStep(play)
  play.night.opening += 1
  play.round.clock = null
  play.round.unveiled = false
  kindOf(step).open?.(play, step, now)
}

function openStep(play: Play, step: Step, now: number): void {
  const { round } = play
  round.step = step.id
  round.turn = 0
  round.done = []
  round.warned = false
  round.laptopOnly = false
  round.withVoter = false
  if (step.discloses || step.settles) round.undo = []
  if (step.settles) settleRound(play)
  openTurn(play, now)
}

/** Opens the first step from `index` on that applies. False when the round has none left. */
export function openFrom(play: Play, index: number, now: number): boolean {
  const { steps, next } = currentPhase(play)
  const step = steps.slice(index).find((candidate) => candidate.when?.(play) ?? true)
  if (step) {
    openStep(play, step, now)
    return true
  }
  if (!next) return false
  play.round.path.push(next(play))
  return openFrom(play, 0, now)
}

/** False when that was the end of the round. */
export function moveOn(play: Play, to: 'next-turn' | 'next-step', now: number): boolean {
  const step = currentStep(play)
  const turns = kindOf(step).turnCount?.(play, step) ?? 1
  if (to === 'next-turn' && play.round.turn + 1 < turns) {
    play.round.turn += 1
    openTurn(play, now)
    return true
  }
  if (step.erasesVoters) eraseVoters(play)
  return openFrom(play, currentPhase(play).steps.indexOf(step) + 1, now)
}
