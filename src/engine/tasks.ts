import { at, unique } from '../model/util/lists'
import { answerLog, currentAnswer, isBeingDecided } from './answers'
import { isGiven } from './clue-log'
import { currentStep, visitOf } from './context'
import type { PrivateTask } from './scene'
import { nameAt } from './seats'
import type { Play, Seat, Step, Text } from './types'

/** The step that shows a teaching round's slips face up, in place of the deal. */
export const OPEN_DEAL = 'open-deal'

export function dealStep({ recipe }: Play): Step | undefined {
  return recipe.phases.start.steps.find((step) => step.tags.includes('deal'))
}

/** Everyone's slip, as the deal shows it. */
export function dealtTasks(play: Play): PrivateTask[] {
  return dealStep(play)?.handouts?.(play) ?? []
}

/** The step in which secrets are first shown: the deal, or whatever a game has in its place. */
export function firstLook(play: Play): Step | undefined {
  return play.recipe.phases.start.steps.find((step) => step.handouts && (step.when?.(play) ?? true))
}

/** Whether the slips are being handed out. */
export function isDealing(play: Play): boolean {
  return currentStep(play) === dealStep(play)
}

/** A group shares one task, which goes by its first seat. */
export function ownerOf(task: PrivateTask): Seat {
  return at(task.seats, 0)
}

/** Whether the round is at the step that hands out its slips, or its word. */
export function isAtTheDeal(play: Play): boolean {
  return play.round.path.length === 1 && (isDealing(play) || currentStep(play) === firstLook(play))
}

export function isDealingAfresh(play: Play): boolean {
  return play.round.redealt && isAtTheDeal(play)
}

/** Whether a redeal would lose nothing but the deal itself. */
export function isFreshDeal(play: Play): boolean {
  const atTheDeal = isAtTheDeal(play) || play.round.step === OPEN_DEAL
  return atTheDeal && !play.round.log.some(isGiven)
}

/** All the private tasks of the step at hand, finished or not. */
export function stepTasks(play: Play): PrivateTask[] {
  return currentStep(play).tasks?.(play) ?? []
}

export function unfinishedTasks(play: Play): PrivateTask[] {
  return stepTasks(play).filter((task) => !play.round.done.includes(ownerOf(task)))
}

export function isStillDealing(play: Play): boolean {
  return isDealing(play) && unfinishedTasks(play).length > 0
}

/** The private tasks that can be done now. */
export function waitingTasks(play: Play): PrivateTask[] {
  const { rereading, pause } = play.round
  if (rereading.length > 0)
    return dealtTasks(play).filter((task) => rereading.includes(ownerOf(task)))
  return pause ? [] : unfinishedTasks(play)
}

export function taskName(play: Play, task: PrivateTask): Text {
  return task.groupName ?? nameAt(play, ownerOf(task))
}

/** The offer ends when voting begins, or someone about to be caught could secretly call the round off. */
export function offersNewWord(play: Play, task: PrivateTask): boolean {
  return task.offersNewWord === true && !isBeingDecided(play)
}

export function isAnswered(play: Play, task: PrivateTask): boolean {
  return Boolean(task.question && currentAnswer(play, play.round.step, ownerOf(task)))
}

/** Takes back the answers to the step at hand, of one task or of all, so that they are asked again. */
export function reopenTasks(play: Play, owner?: Seat): void {
  const { round } = play
  const isMeant = (seat: Seat | null): boolean => owner === undefined || seat === owner
  round.done = round.done.filter((seat) => !isMeant(seat))
  round.answers = answerLog(round).filter(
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
