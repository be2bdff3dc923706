import { castDraft, isDraft, original } from 'immer'
import type { Answer, Question } from '../model/game/question'
import type { Round, Seat, StepAnswer } from '../model/game/state'
import { memoizeWeakly } from '../model/util/memoize'
import { currentStep, stepsOf, stepsVisited, visitOf } from './context'
import { accept } from './questions'
import type { Play, Step, Text } from './types'

/** The round's answers as plain data, even while a command is changing a draft of it. */
export function answerLog({ answers }: Round): Round['answers'] {
  return isDraft(answers) ? original(castDraft(answers)) : answers
}

/** Those of this visit and the ones before it. A later one stands in place of an earlier one. */
export function answersTo(play: Play, step: string): StepAnswer[] {
  const visit = visitOf(play)
  return answerLog(play.round).filter((answer) => answer.step === step && answer.visit <= visit)
}

/** `seat` is who gave it or, for a choice with several turns, the turn. */
export function latestAnswer(
  play: Play,
  step: string,
  seat: Seat | null = null,
): StepAnswer | undefined {
  // A correction is added at the end of the log, but belongs to its own visit.
  const given = answersTo(play, step).filter((answer) => answer.seat === seat)
  return given.sort((left, right) => left.visit - right.visit).at(-1)
}

// A round of thirty has a thousand answers, and every view asks after dozens of them.
const byVisit = memoizeWeakly((log: Round['answers']) => {
  const visits: (StepAnswer[] | undefined)[] = []
  for (const answer of log) (visits[answer.visit] ??= []).push(answer)
  return visits
})

/** Those of the visit at hand, to any step. */
export function currentAnswers(play: Play): StepAnswer[] {
  return byVisit(answerLog(play.round))[visitOf(play)] ?? []
}

/** The latest, if it was given in this visit. */
export function currentAnswer(
  play: Play,
  step: string,
  seat: Seat | null = null,
): StepAnswer | undefined {
  return currentAnswers(play).findLast((answer) => answer.seat === seat && answer.step === step)
}

/** Whether a step has any answer in the visit at hand. */
export function wasAnswered(play: Play, { id }: Step): boolean {
  return currentAnswers(play).some(({ step }) => step === id)
}

export function storeAnswer(play: Play, answer: Omit<StepAnswer, 'visit'>): void {
  play.round.answers = [...answerLog(play.round), { visit: visitOf(play), ...answer }]
}

/** Checks an answer to a question of the step at hand, and stores it. */
export function answerStep(
  play: Play,
  seat: Seat | null,
  question: Question<Text>,
  given: Answer,
  how: Pick<StepAnswer, 'tapped'> = {},
): void {
  const answer = { step: play.round.step, seat, value: accept(question, given), ...how }
  storeAnswer(play, question.kind === 'pick' ? answer : { ...answer, typed: true })
}

/** Whether any of the answers that decide the round is in. */
export function isBeingDecided(play: Play): boolean {
  return stepsOf(play.recipe).some(({ id, decides }) => decides && answersTo(play, id).length > 0)
}

/** Whether a step that decides the round is over. It stays so while a later one is open. */
export function isDecided(play: Play): boolean {
  return stepsVisited(play).some(({ earlier, step }) => {
    const isOpen = step === currentStep(play) && visitOf(earlier) === visitOf(play)
    return step.decides && !isOpen && wasAnswered(earlier, step)
  })
}
