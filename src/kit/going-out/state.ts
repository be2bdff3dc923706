import { z } from 'zod'
import { allSeats } from '../../engine/seats'
import type { Play, Seat } from '../../engine/types'
import type { Ballot } from '../../model/history/facts'

// What every game of days keeps: who has gone out, when and why.

/** `Cause` lists a game's own ways to go out. */
export interface Exit<Cause extends string = string> {
  seat: Seat
  cause: Cause | 'vote' | 'left'
  day: number
  /** In the night before that day. */
  isNight: boolean
}

export function exitSchema<Cause extends string>(...causes: Cause[]): z.ZodType<Exit<Cause>> {
  const cause = z.enum(['vote', 'left', ...causes])
  return z.object({ seat: z.number(), cause, day: z.number(), isNight: z.boolean() })
}

export interface Days<Cause extends string = string> {
  day: number
  isNight: boolean
  exits: Exit<Cause>[]
  /** Those who are out, of whom the room has yet to be told. */
  untold: Seat[]
  /** Those who have left the room, whether they were in or out by then. */
  left: Seat[]
  /** How many had gone out when the game was decided, if someone has left since. */
  decidedAfter: number | null
  /** One for each day that has had its vote. `visit` is the one in which ghosts guessed it. */
  votes: { out: Seat | null; visit: number }[]
  /** The latest vote, and those among whom it is to be held again. */
  poll: { ballots: Ballot[]; tied: Seat[]; visit: number }
}

export const BEFORE_THE_FIRST_DAY: Days<never> = {
  day: 1,
  isNight: false,
  exits: [],
  untold: [],
  left: [],
  decidedAfter: null,
  votes: [],
  poll: { ballots: [], tied: [], visit: 0 },
}

export function exitOf<Cause extends string>(
  { exits }: Pick<Days<Cause>, 'exits'>,
  seat: Seat | undefined,
): Exit<Cause> | undefined {
  return exits.find((exit) => exit.seat === seat)
}

/** Those who really are in, whatever the room has been told so far. */
export function survivors(play: Play, { exits }: Days): Seat[] {
  const out = new Set(exits.map(({ seat }) => seat))
  return allSeats(play).filter((seat) => !out.has(seat))
}

/** Whoever is out already stays out for their first cause. */
export function withExits<State extends Days>(
  state: State,
  seats: Seat[],
  cause: State['exits'][number]['cause'],
): State {
  const { day, isNight } = state
  const added = seats.flatMap((seat) => (exitOf(state, seat) ? [] : { seat, cause, day, isNight }))
  return { ...state, exits: [...state.exits, ...added] }
}

/** Leaving while the last news is told changes no result. */
export function whenDecided<State extends Days>(state: State): State {
  return { ...state, exits: state.exits.slice(0, state.decidedAfter ?? undefined) }
}

/** Keeps back, for the news, whoever has gone out since `before`. */
export function asNews<State extends Days>(before: State, after: State): State {
  return { ...after, untold: after.exits.slice(before.exits.length).map(({ seat }) => seat) }
}
