import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import { answerLog, latestAnswer } from '../../engine/answers'
import { pickOne, readChoice } from '../../engine/questions'
import { allSeats, nameAt, seatChoices } from '../../engine/seats'
import { isDealing } from '../../engine/tasks'
import type { Play, RoundSideAction, Seat, Text } from '../../engine/types'
import { askCustom, askText, defineAsk } from '../../kit/ask'
import { PASS } from '../../kit/votes/count'
import type { Answer, Question } from '../../model/game/question'
import type { AnswerKind } from '../../model/packs/packs'
import { comparable } from '../../model/text/spelling'
import { at } from '../../model/util/lists'
import { dealData } from './deal'

export const ANSWER_STEP = 'answer'
export const MAX_DIGITS = 6
/** So much can be read from the back of the room, among sixty. */
const MAX_LETTERS = 24
const SKIP = msg`Skip`
/** Stored in place of what was typed. */
const STRUCK = null

const aNumber = askCustom(ANSWER_STEP, {
  prompt: msg`Your answer`,
  schema: z
    .int()
    .min(0)
    .lt(10 ** MAX_DIGITS)
    .nullable(),
  example: 3,
})

const aPerson = defineAsk(
  ANSWER_STEP,
  (play) => pickOne(msg`Your answer`, [...seatChoices(play), { id: PASS, label: SKIP, key: 'P' }]),
  ([choice = PASS]) => readChoice(choice),
)

const someWords = askText(ANSWER_STEP, {
  prompt: msg`Your answer`,
  maxLength: MAX_LETTERS,
  none: SKIP,
})

export function kindOf(play: Play): AnswerKind {
  return dealData.of(play).kind
}

/** The same for every seat. */
export function answerQuestion(play: Play): Question<Text> {
  return { number: aNumber, person: aPerson, words: someWords }[kindOf(play)].question(play)
}

export function noAnswer(play: Play): Answer {
  return { number: null, person: [PASS], words: [''] }[kindOf(play)]
}

export type Given =
  | { kind: 'number'; value: number }
  | { kind: 'person'; seat: Seat }
  | { kind: 'words'; text: string }
  | { kind: 'none' | 'struck' }

export function answerAt(play: Play, seat: Seat): Given {
  const kind = kindOf(play)
  if (kind === 'words') {
    if (latestAnswer(play, ANSWER_STEP, seat)?.value === STRUCK) return { kind: 'struck' }
    const text = someWords.now(play, seat)
    return text ? { kind, text } : { kind: 'none' }
  }
  const value = (kind === 'number' ? aNumber : aPerson).now(play, seat)
  if (typeof value !== 'number') return { kind: 'none' }
  return kind === 'number' ? { kind, value } : { kind, seat: value }
}

/** By seat. */
export function answersGiven(play: Play): Given[] {
  return allSeats(play).map((seat) => answerAt(play, seat))
}

export function answerText(play: Play, given: Given): Text {
  if (given.kind === 'number') return `${given.value}`
  if (given.kind === 'person') return nameAt(play, given.seat)
  if (given.kind === 'words') return given.text
  return given.kind === 'struck' ? msg`(struck)` : msg`(no answer)`
}

function keyOf(given: Given): string | number | null {
  if (given.kind === 'number') return given.value
  if (given.kind === 'person') return given.seat
  if (given.kind !== 'words') return null
  // Signs and emoji count, or “1.5” would be “15”.
  return `${comparable(given.text)} ${given.text.replace(/[\p{L}\p{M}\s]|(?<=\p{L})[.!]+$/gu, '')}`
}

/** Typed answers are the same if only their case, accents or spaces differ. */
export function seatsByAnswer(answers: Given[]): Map<string | number, Seat[]> {
  const groups = new Map<string | number, Seat[]>()
  answers.map(keyOf).forEach((key, seat) => {
    if (key !== null) groups.set(key, [...(groups.get(key) ?? []), seat])
  })
  return groups
}

/** An answer that several gave is one on the display, so one press strikes it for them all. */
export const strikeAnswer: RoundSideAction = {
  id: 'strike-answer',
  label: msg`Strike an answer`,
  isInstant: true,
  question(play) {
    if (isDealing(play) || kindOf(play) !== 'words') return null
    const answers = answersGiven(play)
    const choices = [...seatsByAnswer(answers).values()].map((seats) => ({
      id: seats.join(),
      label: answerText(play, at(answers, at(seats, 0))),
    }))
    return choices.length > 0 ? pickOne(msg`Strike an answer`, choices) : null
  },
  // It is overwritten, so that no undo can bring it back.
  apply({ round }, [chosen = '']) {
    const seats = chosen.split(',')
    round.answers = answerLog(round).map((answer) =>
      answer.step === ANSWER_STEP && seats.includes(`${answer.seat}`)
        ? { ...answer, value: STRUCK }
        : answer,
    )
  },
}
