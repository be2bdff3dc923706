import { storedAnswer } from '../engine/answers'
import type { Play } from '../engine/context'
import { clockwise, namesAt } from '../engine/seats'
import { TIME_UP } from '../engine/steps/clock'
import type {
  BallotStep,
  ChoiceStep,
  ClockStep,
  PrivateStep,
  SeatLook,
  ShowStep,
  Step,
  Tag,
  TurnsStep,
} from '../engine/steps/step'
import { listOf, type Message, type Text } from '../model/message'
import type { Seat } from '../model/state'
import type { Ask } from './ask'
import { advanceOption, turnOption } from './common-options'
import { varied } from './voice'

type Definition<Kind extends Step> = Omit<Kind, 'kind' | 'tags'> & { tags?: Tag[] }

/** The round's opener enters what the whole table has agreed. */
export function forTheTable(play: Play): Seat[] {
  return [play.round.opener]
}

/** Somebody enters something that the table decided or did. */
export function choice(
  { id, question }: Ask<unknown>,
  definition: Omit<Definition<ChoiceStep>, 'id' | 'question'>,
): ChoiceStep {
  return { kind: 'choice', id, question, tags: [], ...definition }
}

/** People look at something, or answer something, away from the rest. */
export function inPrivate(definition: Definition<PrivateStep>): PrivateStep {
  return { kind: 'private', tags: [], ...definition }
}

/** Something for the room to look at until the host, or its own time, moves on. */
export function show(definition: Definition<ShowStep>): ShowStep {
  return { kind: 'show', tags: [], ...definition }
}

/** Everyone votes. */
export function ballot(definition: Definition<BallotStep>): BallotStep {
  return { kind: 'ballot', tags: [], ...definition }
}

export interface Hourglass extends ClockStep {
  ranOut: (play: Play) => boolean
  /** How long it ran. Zero until it has been stopped. */
  elapsedMs: (play: Play) => number
}

/** Open talk against one clock. */
export function hourglass(definition: Definition<ClockStep>): Hourglass {
  const stored = (play: Play): string => storedAnswer(play, definition.id)?.[0] ?? '0'
  const ranOut = (play: Play): boolean => stored(play) === TIME_UP
  const elapsedMs = (play: Play): number =>
    ranOut(play) ? definition.durationMs(play) : Number(stored(play))
  return { kind: 'clock', tags: [], ...definition, ranOut, elapsedMs }
}

export function turnSeconds(play: Play): number | null {
  const length = turnOption.value(play)
  return length === 'untimed' ? null : Number(length)
}

/** Once round the table, at the pace that the host chose, unless it says otherwise. */
export function turns(
  definition: Pick<TurnsStep, 'id' | 'title' | 'prompt'> & Partial<TurnsStep>,
): TurnsStep {
  return {
    kind: 'turns',
    order: (play) => clockwise(play).map((seat) => [seat]),
    turnMs(play) {
      const seconds = turnSeconds(play)
      return seconds && seconds * 1000
    },
    autoAdvances: (play) => advanceOption.value(play) === 'auto',
    logged: true,
    reminders: [],
    tags: ['talk'],
    ...definition,
  }
}

/** A prompt that is said to whoever has the turn, by name. Several take turns. */
export function addressing(
  prompt: (name: Text, play: Play) => Message | Message[],
): TurnsStep['prompt'] {
  return (play, speakers) => varied(play)(...[prompt(listOf(namesAt(play, speakers)), play)].flat())
}

export function eachSeat(
  seats: readonly Seat[],
  look: SeatLook | ((seat: Seat) => SeatLook),
): Record<Seat, SeatLook> {
  const lookOf = typeof look === 'function' ? look : (): SeatLook => look
  return Object.fromEntries(seats.map((seat) => [seat, lookOf(seat)]))
}
