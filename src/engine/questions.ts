import { msg } from '@lingui/core/macro'
import { count } from '../model/lists'
import { listOf, type Message, type Text } from '../model/message'
import type { Choice, PickQuestion, Question } from '../model/question'
import { refuse } from '../model/refusal'
import { lengthOf, tidy } from '../model/text'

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

function storedId(choice: Choice<Text>): string {
  return choice.storedAs ?? choice.id
}

/** A stored answer as it would be given. */
export function asGiven(question: Question<Text>, stored: readonly string[]): string[] {
  if (question.kind === 'text') return [...stored]
  return stored.map((id) => question.choices.find((choice) => storedId(choice) === id)?.id ?? id)
}

export function problemWith(question: Question<Text>, given: readonly string[]): Message | null {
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
  const alone = choices.find((choice) => choice.alone && given.includes(choice.id))
  if (alone && given.length > 1) return msg`“${{ choice: alone.label }}” goes with nothing else.`
  if (given.length >= min && given.length <= max) return null
  if (min === max) return msg`Pick exactly ${min}.`
  return given.length < min ? msg`Pick at least ${min}.` : msg`Pick at most ${max}.`
}

/** The answer in the form in which it is stored, or a refusal. */
export function accept(question: Question<Text>, given: readonly string[]): string[] {
  const problem = problemWith(question, given)
  if (problem) refuse(problem)
  if (question.kind === 'text') return [tidy(given.join(' '))]
  return question.choices.flatMap((choice) =>
    given.filter((id) => id === choice.id).map(() => storedId(choice)),
  )
}

export function describeAnswer(question: Question<Text>, stored: readonly string[]): Text {
  if (question.kind === 'text') return stored.join(' ')
  const picked = question.choices.filter((choice) => stored.includes(storedId(choice)))
  const labels = picked.map((choice) => {
    const total = count(stored, (id) => id === storedId(choice))
    return question.maxEach ? msg`${total} for ${{ name: choice.label }}` : choice.label
  })
  return labels.length > 0 ? listOf(labels) : msg`None`
}
