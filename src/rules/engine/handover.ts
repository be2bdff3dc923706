import { answerTo, currentStep, visitOf, type Play } from '../play'
import type { Night } from '../state'
import { kindOf } from '../steps'
import { ownerOf, unfinished } from '../steps/shared'
import type { PrivateStep, PrivateTask } from '../steps/step'
import { roundInPlay } from './context'

export function dealStep({ recipe }: Play): PrivateStep | undefined {
  return recipe.phases.start.steps.find(
    (step): step is PrivateStep => step.kind === 'private' && step.tags.includes('deal'),
  )
}

/** The private tasks that are waiting, in the order in which the laptop goes round. */
export function waitingTasks(play: Play): PrivateTask[] {
  const { rereading, pause } = play.round
  if (rereading.length > 0) {
    const all = dealStep(play)?.tasks(play) ?? []
    return all.filter((task) => rereading.includes(ownerOf(task)))
  }
  if (pause) return []
  const step = currentStep(play)
  return unfinished(play, kindOf(step).tasks?.(play, step) ?? [])
}

export function answerOfTask(play: Play, task: PrivateTask): string[] | undefined {
  if (!task.question) return undefined
  return answerTo(play, play.round.step, { seat: ownerOf(task), visit: visitOf(play) })
}

export function needsScreenCheck(play: Play): boolean {
  return !play.night.screenChecked && (!play.round.pause || play.round.rereading.length > 0)
}

export function slipIsOpen(night: Night): boolean {
  const play = roundInPlay(night)
  return play !== null && (needsScreenCheck(play) || waitingTasks(play).length > 0)
}
