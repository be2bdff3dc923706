import { votingHasBegun } from '../ballots'
import { answerTo, currentStep, visitOf, type Play } from '../play'
import type { Night, Seat } from '../state'
import { kindOf } from '../steps'
import { forLaptop, ownerOf, unfinished } from '../steps/shared'
import type { PrivateStep, PrivateTask } from '../steps/step'
import { roundInPlay } from './context'

export function dealStep({ recipe }: Play): PrivateStep | undefined {
  return recipe.phases.start.steps.find(
    (step): step is PrivateStep => step.kind === 'private' && step.tags.includes('deal'),
  )
}

/** Whether a redealt round is still handing out its slips, or its new word. */
export function isDealingAfresh(play: Play): boolean {
  if (!play.round.redealt) return false
  const firstLook = play.recipe.phases.start.steps.find(
    (step) => step.kind === 'private' && (step.when?.(play) ?? true),
  )
  return [firstLook, dealStep(play)].includes(currentStep(play))
}

/** The private tasks that are waiting, on phones and for the laptop. */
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

/** Those for the laptop, in the order in which it goes round. */
export function laptopTasks(play: Play): PrivateTask[] {
  const waiting = waitingTasks(play)
  return play.round.rereading.length > 0 ? waiting : forLaptop(play, waiting)
}

export function phoneTask(play: Play, seat: Seat): PrivateTask | undefined {
  if (play.round.pause) return undefined
  return waitingTasks(play).find((task) => task.seats.includes(seat))
}

/** Not once the voting has begun, or someone about to be caught could call the round off unseen. */
export function offersNewWord(play: Play, task: PrivateTask): boolean {
  return task.offersNewWord === true && !votingHasBegun(play)
}

export function answerOfTask(play: Play, task: PrivateTask): string[] | undefined {
  if (!task.question) return undefined
  return answerTo(play, play.round.step, { seat: ownerOf(task), visit: visitOf(play) })
}

/** With one screen, or mirrored ones, the room is assumed to see it. */
export function isExposed({ oneScreen, vouched }: Night): boolean {
  return oneScreen && !vouched
}

export function needsScreenCheck(play: Play): boolean {
  const { night, round } = play
  if (!night.screenChecked) return !round.pause || round.rereading.length > 0
  return isExposed(night) && !round.warned && laptopTasks(play).length > 0
}

export function slipIsOpen(night: Night): boolean {
  const play = roundInPlay(night)
  return play !== null && (needsScreenCheck(play) || laptopTasks(play).length > 0)
}
