import { storedAnswer, type AnswerKey } from '../engine/answers'
import type { Play } from '../engine/context'
import { keyOf, pickOne, pickSome } from '../engine/questions'
import { allSeats, seatChoices } from '../engine/seats'
import { entries, range } from '../model/lists'
import type { Message, Text } from '../model/message'
import type { Choice, PickQuestion, Question, TextQuestion } from '../model/question'
import type { Seat } from '../model/state'

/** A question of a round, through which its answer is read, and so has a type. */
export interface Ask<Value, Asked extends Question<Text> = PickQuestion<Text>> {
  /** Also the id of the step that asks it. */
  id: string
  /** `slot` is the seat that is asked in private, or the turn of a choice with several. */
  question: (play: Play, slot?: number) => Asked
  answer: (play: Play, key?: AnswerKey) => Value | undefined
  /** For an answer that must have been given by now. */
  given: (play: Play, key?: AnswerKey) => Value
}

/** A value, or how to work it out when the question is asked. */
type WhenAsked<Value> = Value | ((play: Play, slot: number) => Value)

function resolve<Value extends Text | number | unknown[] | undefined>(
  value: WhenAsked<Value>,
  play: Play,
  slot: number,
): Value {
  return typeof value === 'function' ? value(play, slot) : value
}

export function defineAsk<Value, Asked extends Question<Text>>(
  id: string,
  question: (play: Play, slot: number) => Asked,
  read: (stored: string[]) => Value,
): Ask<Value, Asked> {
  function answer(play: Play, key?: AnswerKey): Value | undefined {
    const stored = storedAnswer(play, id, key)
    return stored && read(stored)
  }
  function given(play: Play, key?: AnswerKey): Value {
    const value = answer(play, key)
    if (value === undefined) throw new RangeError(`"${id}" has not been answered`)
    return value
  }
  return { id, question: (play, slot = 0) => question(play, slot), answer, given }
}

interface SeatQuestion {
  prompt: WhenAsked<Text>
  /** Every seat, unless this says otherwise. */
  among?: WhenAsked<Seat[]>
}

export function askSeat(id: string, { prompt, among = allSeats }: SeatQuestion): Ask<Seat> {
  return defineAsk(
    id,
    (play, slot) =>
      pickOne(resolve(prompt, play, slot), seatChoices(play, resolve(among, play, slot))),
    ([seat]) => Number(seat),
  )
}

interface SeatsQuestion extends SeatQuestion {
  min?: WhenAsked<number>
  max?: WhenAsked<number>
  preset?: WhenAsked<Seat[]>
  /** What the button says when nobody is picked. */
  none?: Message
}

export interface AskSeats extends Ask<Seat[]> {
  /** Nobody, until it has been answered. */
  picked: (play: Play, key?: AnswerKey) => Seat[]
}

export function askSeats(id: string, definition: SeatsQuestion): AskSeats {
  const { prompt, among = allSeats, min = 0, max, preset = [], none } = definition
  const ask = defineAsk(
    id,
    (play, slot) => {
      const choices = seatChoices(play, resolve(among, play, slot))
      return pickSome(resolve(prompt, play, slot), choices, {
        min: resolve(min, play, slot),
        max: resolve(max ?? choices.length, play, slot),
        preset: resolve(preset, play, slot).map(String),
        none,
      })
    },
    (seats) => seats.map(Number),
  )
  return { ...ask, picked: (play, key) => ask.answer(play, key) ?? [] }
}

/** A whole number from `min`, or 0, to `max`. */
export function askNumber(
  id: string,
  { prompt, min = 0, max }: { prompt: Message; min?: WhenAsked<number>; max: WhenAsked<number> },
): Ask<number> {
  const choiceOf = (n: number): Choice<Text> => ({ id: `${n}`, label: `${n}`, key: keyOf(n) })
  return defineAsk(
    id,
    (play, slot) => {
      const numbers = range(resolve(max, play, slot) + 1).slice(resolve(min, play, slot))
      return pickOne(prompt, numbers.map(choiceOf))
    },
    ([number]) => Number(number),
  )
}

interface OneOfQuestion<Id extends string> {
  prompt: WhenAsked<Text>
  choices: Record<Id, { label: Message; key: string; when?: (play: Play) => boolean }>
}

export function askOneOf<Id extends string>(
  id: string,
  { prompt, choices }: OneOfQuestion<Id>,
): Ask<Id> {
  const offered = (play: Play): Choice<Text>[] =>
    entries(choices).flatMap(([choice, { label, key, when }]) =>
      (when?.(play) ?? true) ? { id: choice, label, key } : [],
    )
  return defineAsk(
    id,
    (play, slot) => pickOne(resolve(prompt, play, slot), offered(play)),
    // Only a choice that was offered is ever stored.
    ([choice]) => choice as Id,
  )
}

export function askText(
  id: string,
  question: Omit<TextQuestion<Text>, 'kind'>,
): Ask<string, TextQuestion<Text>> {
  return defineAsk(
    id,
    () => ({ kind: 'text', ...question }),
    ([text = '']) => text,
  )
}
