import type { Text } from '../model/message'
import { storedAnswer } from './answers'
import { votingHasBegun } from './ballots'
import type { Play } from './context'
import { currentStep, visitOf } from './position'
import { nameAt } from './seats'
import { kindOf } from './steps/kinds'
import { ownerOf, unfinished } from './steps/private'
import type { PrivateStep, PrivateTask } from './steps/step'

/** The step that shows a teaching round's slips face up, in place of the deal. */
export const OPEN_DEAL = 'open-deal'

export function dealStep({ recipe }: Play): PrivateStep | undefined {
  return recipe.phases.start.steps.find(
    (step): step is PrivateStep => step.kind === 'private' && step.tags.includes('deal'),
  )
}

/** Whether the round is at the step that hands out its slips, or its word. */
export function isAtTheDeal(play: Play): boolean {
  const firstLook = play.recipe.phases.start.steps.find(
    (step) => step.kind === 'private' && (step.when?.(play) ?? true),
  )
  return play.round.path.length === 1 && [firstLook, dealStep(play)].includes(currentStep(play))
}

export function isDealingAfresh(play: Play): boolean {
  return play.round.redealt && isAtTheDeal(play)
}

/** Whether a redeal would lose nothing but the deal itself. */
export function isFreshDeal(play: Play): boolean {
  const atTheDeal = isAtTheDeal(play) || play.round.step === OPEN_DEAL
  return atTheDeal && play.round.log.every((clue) => clue.text === '')
}

/** All the private tasks of the step at hand, finished or not. */
export function stepTasks(play: Play): PrivateTask[] {
  const step = currentStep(play)
  return kindOf(step).tasks?.(play, step) ?? []
}

export function isStillDealing(play: Play): boolean {
  return currentStep(play) === dealStep(play) && unfinished(play, stepTasks(play)).length > 0
}

/** The private tasks that can be done now. */
export function waitingTasks(play: Play): PrivateTask[] {
  const { rereading, pause } = play.round
  if (rereading.length > 0) {
    const all = dealStep(play)?.tasks(play) ?? []
    return all.filter((task) => rereading.includes(ownerOf(task)))
  }
  return pause ? [] : unfinished(play, stepTasks(play))
}

export function taskName(play: Play, task: PrivateTask): Text {
  return task.groupName ?? nameAt(play, ownerOf(task))
}

/** The offer ends when voting begins, or someone about to be caught could secretly call the round off. */
export function offersNewWord(play: Play, task: PrivateTask): boolean {
  return task.offersNewWord === true && !votingHasBegun(play)
}

export function isAnswered(play: Play, task: PrivateTask): boolean {
  const key = { seat: ownerOf(task), visit: visitOf(play) }
  return task.question !== undefined && storedAnswer(play, play.round.step, key) !== undefined
}
