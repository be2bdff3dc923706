import { unique } from '../model/lists'
import type { Text } from '../model/message'
import type { Seat } from '../model/state'
import { storedAnswer } from './answers'
import { votingHasBegun } from './ballots'
import type { Play } from './context'
import { currentStep, visitOf } from './position'
import { nameAt } from './seats'
import { kindOf } from './steps/kinds'
import { ownerOf, unfinished } from './steps/private'
import type { PrivateStep, PrivateTask, Step } from './steps/step'

/** The step that shows a teaching round's slips face up, in place of the deal. */
export const OPEN_DEAL = 'open-deal'

export function dealStep({ recipe }: Play): PrivateStep | undefined {
  return recipe.phases.start.steps.find(
    (step): step is PrivateStep => step.kind === 'private' && step.tags.includes('deal'),
  )
}

/** The step in which secrets are first shown: the deal, or whatever a game has in its place. */
export function firstLook(play: Play): PrivateStep | undefined {
  return play.recipe.phases.start.steps.find(
    (step): step is PrivateStep => step.kind === 'private' && (step.when?.(play) ?? true),
  )
}

/** Whether the round is at the step that hands out its slips, or its word. */
export function isAtTheDeal(play: Play): boolean {
  const dealing: (Step | undefined)[] = [firstLook(play), dealStep(play)]
  return play.round.path.length === 1 && dealing.includes(currentStep(play))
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

/** Takes back the answers to the step at hand, of one task or of all, so that they are asked again. */
export function reopenTasks(play: Play, owner?: Seat): void {
  const { round } = play
  const isMeant = (seat: Seat | null): boolean => owner === undefined || seat === owner
  round.done = round.done.filter((seat) => !isMeant(seat))
  round.answers = round.answers.filter(
    ({ step, visit, seat }) => step !== round.step || visit !== visitOf(play) || !isMeant(seat),
  )
}

/** Whether a question was put away unanswered, as by asking for a new word. */
export function hasSkippedQuestion(play: Play): boolean {
  return stepTasks(play).some(
    (task) => task.question && play.round.done.includes(ownerOf(task)) && !isAnswered(play, task),
  )
}

/** Whether several people tick one list, each on a screen of their own. */
export function ticksTogether({ seats, question }: PrivateTask): boolean {
  return seats.length > 1 && question?.kind === 'pick' && question.min === 0
}

/** Some picks, with what the group has ticked and unticked since. */
export function withTicks({ round: { ticks } }: Play, picks: readonly string[]): string[] {
  return unique([...picks, ...Object.keys(ticks)]).filter((id) => ticks[id] ?? true)
}
