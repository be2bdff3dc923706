import { z } from 'zod'
import { currentAnswer, latestAnswer } from '../engine/answers'
import { keyOf, pickOne, picksOf, pickSome } from '../engine/questions'
import { activeSeats, seatChoices } from '../engine/seats'
import type { Message, Play, Text } from '../engine/types'
import type { Seat, StepAnswer } from '../model/game/state'
import { entries, range } from '../model/util/lists'
import type {
  Answer,
  Choice,
  CustomQuestion,
  PickQuestion,
  Question,
  TextQuestion,
} from '../model/game/question'

/** A question of a round, through which its answer is read, and so has a type. */
export interface Ask<Value, Asked extends Question<Text> = PickQuestion<Text>> {
  /** Also the id of the step that asks it. */
  id: string
  /** `slot` is the seat that is asked in private, or the turn of a choice with several. */
  question: (play: Play, slot?: number) => Asked
  /** The latest, from whichever visit. */
  answer: (play: Play, slot?: number) => Value | undefined
  /** The one from the visit at hand, for a question that a round asks again and again. */
  now: (play: Play, slot?: number) => Value | undefined
  /** For an answer that must have been given by now. */
  given: (play: Play, slot?: number) => Value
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

function handleOf<Value, Asked extends Question<Text>>(
  id: string,
  question: (play: Play, slot: number) => Asked,
  read: (stored: Answer) => Value,
): Ask<Value, Asked> {
  const valueOf = (stored?: StepAnswer): Value | undefined => stored && read(stored.value)
  return {
    id,
    question: (play, slot = 0) => question(play, slot),
    answer: (play, slot) => valueOf(latestAnswer(play, id, slot)),
    now: (play, slot) => valueOf(currentAnswer(play, id, slot)),
    given(play, slot) {
      const stored = latestAnswer(play, id, slot)
      if (!stored) throw new RangeError(`"${id}" has not been answered`)
      return read(stored.value)
    },
  }
}

/** For a pick or a text that none of the functions below suits. */
export function defineAsk<Value, Asked extends Question<Text>>(
  id: string,
  question: (play: Play, slot: number) => Asked,
  read: (picks: string[]) => Value,
): Ask<Value, Asked> {
  return handleOf(id, question, (stored) => read(picksOf(stored)))
}

/** For an answer of any shape. The game's phone stage asks it, in a step that is done in private. */
export function askCustom<Value extends Answer>(
  id: string,
  {
    prompt,
    schema,
    example,
  }: { prompt: WhenAsked<Text>; schema: z.ZodType<Value>; example: Value },
): Ask<Value, CustomQuestion<Text>> {
  const parse = (given: Answer): Value | undefined => schema.safeParse(given).data
  return handleOf(
    id,
    (play, slot) => ({ kind: 'custom', prompt: resolve(prompt, play, slot), example, parse }),
    (stored) => schema.parse(stored),
  )
}

interface SeatQuestion {
  prompt: WhenAsked<Text>
  /** Every seat that is still in, unless this says otherwise. */
  among?: WhenAsked<Seat[]>
}

export function askSeat(id: string, { prompt, among = activeSeats }: SeatQuestion): Ask<Seat> {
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
  picked: (play: Play, slot?: number) => Seat[]
}

export function askSeats(id: string, definition: SeatsQuestion): AskSeats {
  const { prompt, among = activeSeats, min = 0, max, preset = [], none } = definition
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
  return { ...ask, picked: (play, slot) => ask.answer(play, slot) ?? [] }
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
