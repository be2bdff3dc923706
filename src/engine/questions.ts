import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import type { Seat } from '../model/game/state'
import { count } from '../model/util/lists'
import { listOf, type Text } from '../model/text/message'
import type { Answer, Choice, PickQuestion, Question } from '../model/game/question'
import { refuse } from '../model/connection/refusal'
import { lengthOf, tidy } from '../model/text/text'

/** One key for each number up to eleven: the digits, then A and B. */
export function keyOf(number: number): string {
  return number.toString(36).toUpperCase()
}

export function pickOne(prompt: Text, choices: Choice<Text>[]): PickQuestion<Text> {
  return pickSome(prompt, choices, { min: 1, max: 1 })
}

export function pickSome(
  prompt: Text,
  choices: Choice<Text>[],
  limits: Partial<Pick<PickQuestion<Text>, 'min' | 'max' | 'preset' | 'none'>> = {},
): PickQuestion<Text> {
  return { kind: 'pick', prompt, choices, min: 0, max: choices.length, preset: [], ...limits }
}

const picksSchema = z.array(z.string())

/** The ids of an answer to a pick, or the one text. */
export function picksOf(answer: Answer | undefined): string[] {
  return picksSchema.safeParse(answer).data ?? []
}

export function problemWith(question: Question<Text>, answer: Answer): Text | null {
  const notAnAnswer = msg`That does not answer the question.`
  if (question.kind === 'custom') return question.parse?.(answer) === undefined ? notAnAnswer : null
  const given = picksSchema.safeParse(answer).data
  if (!given) return notAnAnswer
  if (question.kind === 'text') {
    const { maxLength } = question
    const text = tidy(given.join(' '))
    if (text === '' && !question.none) return msg`Type something first.`
    return lengthOf(text) > maxLength ? msg`Keep it to ${maxLength} characters.` : null
  }
  const { choices, min, max, maxEach = 1 } = question
  const offered = given.every((id) => choices.some((choice) => choice.id === id))
  const repeated = given.some((id) => count(given, (other) => other === id) > maxEach)
  if (!offered || repeated) return msg`That is not one of the choices.`
  const refused = choices.find((choice) => choice.refusal && given.includes(choice.id))
  if (refused?.refusal) return refused.refusal
  const alone = choices.find((choice) => choice.alone && given.includes(choice.id))
  if (alone && given.length > 1) return msg`“${{ choice: alone.label }}” goes with nothing else.`
  if (given.length >= min && given.length <= max) return null
  if (min === max) return msg`Pick exactly ${min}.`
  return given.length < min ? msg`Pick at least ${min}.` : msg`Pick at most ${max}.`
}

/** The answer in the form in which it is stored, or a refusal. */
export function accept(question: Question<Text>, answer: Answer): Answer {
  const problem = problemWith(question, answer)
  if (problem) refuse(problem)
  if (question.kind === 'custom') return question.parse?.(answer) ?? null
  const given = picksOf(answer)
  if (question.kind === 'text') return [tidy(given.join(' '))]
  return question.choices.flatMap((choice) => given.filter((id) => id === choice.id))
}

export function describeAnswer(question: Question<Text>, answer: Answer): Text {
  const stored = picksOf(answer)
  if (question.kind !== 'pick') return stored.join(' ')
  const picked = question.choices.filter((choice) => stored.includes(choice.id))
  const labels = picked.map((choice) => {
    const total = count(stored, (id) => id === choice.id)
    return question.maxEach ? msg`${total} for ${{ name: choice.label }}` : choice.label
  })
  return labels.length > 0 ? listOf(labels) : msg`None`
}

/** A picked id is a seat if it is a number. */
export function readChoice(id: string): Seat | string {
  return /^\d+$/.test(id) ? Number(id) : id
}
