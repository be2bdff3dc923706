import type { Text } from '../model/message'
import type { Question } from '../model/question'
import type { Seat, StepAnswer } from '../model/state'
import type { Play } from './context'
import { visitOf } from './position'
import { accept } from './questions'

/** Which of a step's answers is meant. */
export interface AnswerKey {
  /** Who gave it, or for a choice with several turns, the turn. */
  seat?: Seat | null
  /** Without it, the latest of any visit. */
  visit?: number
}

/** An answer as it is stored. A later one stands in place of an earlier one. */
export function storedAnswer(play: Play, step: string, key: AnswerKey = {}): string[] | undefined {
  const { seat = null, visit } = key
  const matches = (answer: StepAnswer): boolean =>
    answer.step === step && answer.seat === seat && (visit ?? answer.visit) === answer.visit
  return play.round.answers.findLast(matches)?.value
}

export function storeAnswer(play: Play, answer: Omit<StepAnswer, 'visit'>): void {
  play.round.answers.push({ ...answer, visit: visitOf(play) })
}

/** Checks an answer to a question of the step at hand, and stores it. */
export function answerStep(
  play: Play,
  seat: Seat | null,
  question: Question<Text>,
  given: readonly string[],
  how: Pick<StepAnswer, 'tapped'> = {},
): void {
  const answer = { step: play.round.step, seat, value: accept(question, given), ...how }
  storeAnswer(play, question.kind === 'text' ? { ...answer, typed: true } : answer)
}
