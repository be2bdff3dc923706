import { currentAnswers } from '../../engine/answers'
import { visitOf } from '../../engine/context'
import { allSeats, LEFT } from '../../engine/seats'
import type { Phase, Play, Seat, Step } from '../../engine/types'
import type { StepAnswer } from '../../model/game/state'
import { entries } from '../../model/util/lists'
import { defineFlow, type Flow, type Reducer } from '../phases'
import { dayBallots, verdictOf } from './count'
import { asNews, survivors, withExits, type Days } from './state'

// A game of days. Each has talk and a vote, and may have a night before it.

/** `count` shows a vote's ballots, and `news` says who has gone out. */
export type DayPhase = 'start' | 'day' | 'revote' | 'count' | 'news' | 'end'

export const NEWS_STEP = 'news'

interface DayRules<State extends Days, Own extends string> {
  initial: State
  /** Puts out whoever goes with those who are out. */
  withFollowers?: Reducer<State>
  /** Counts in an answer that puts somebody out at once, in the middle of a phase. */
  withAnswer?: (state: State, answer: StepAnswer) => State
  /** How each of the game's own phases changes the state. Whoever it puts out is kept for the news. */
  after: Partial<Record<Own, Reducer<State>>>
  /** What comes next, where that is not a day. */
  due: (state: State, play: Play) => Own | 'end' | null
}

/** What the kit's steps read of any game of days. */
export interface DaysReader<State extends Days = Days> {
  /** As the phase at hand began, with anyone who has left in the middle of it. */
  now: (play: Play) => State
  /** Those whom the room knows to be out. */
  ghosts: (play: Play) => Seat[]
  isDay: (play: Play) => boolean
}

interface GameOfDays<State extends Days, Name extends string> extends DaysReader<State> {
  flow: Flow<Name>
  /** With the phase at hand counted in. */
  after: (play: Play) => State
  activeSeats: (play: Play) => Seat[]
  /** Whatever is due once the phase at hand is over. */
  onward: (play: Play) => Name
  /** A phase in which something is decided. It is dropped if somebody's going out makes it pointless. */
  deciding: (steps: Step[], then: Name) => Phase<Name>
  /** What follows `count`. */
  afterCount: (play: Play) => Name
}

function afterVote<State extends Days>(state: State, play: Play): State {
  const isSecond = state.poll.tied.length > 0
  const ballots = dayBallots(play, survivors(play, state).length)
  const { out, tied } = verdictOf(ballots)
  const visit = isSecond ? state.poll.visit : visitOf(play)
  if (tied.length > 0 && !isSecond) return { ...state, poll: { ballots, tied, visit } }
  const votes = [...state.votes, { out, visit }]
  const counted = { ...state, votes, poll: { ballots, tied: [], visit } }
  return withExits(counted, out === null ? [] : [out], 'vote')
}

export function defineDays<State extends Days, Own extends string>(
  rules: DayRules<State, Own>,
): GameOfDays<State, DayPhase | Own> {
  type Name = DayPhase | Own
  const { withFollowers = (state: State): State => state, withAnswer } = rules
  const flow = defineFlow<Name>()

  function dueIn(state: State, play: Play): Name {
    if (state.decidedAfter !== null) return 'end'
    return rules.due(state, play) ?? (state.poll.tied.length > 0 ? 'revote' : 'day')
  }

  function withLeaver(state: State, seat: Seat, play: Play): State {
    const decidedAfter =
      state.decidedAfter ?? (dueIn(state, play) === 'end' ? state.exits.length : null)
    return withExits({ ...state, decidedAfter, left: [...state.left, seat] }, [seat], 'left')
  }

  /** Begins the phase at hand, and counts in what has happened in the middle of it. */
  function soFar(before: State, play: Play): State {
    const phase: string = flow.current(play)
    const isNight = phase === 'night'
    const begins = isNight || phase === 'day'
    let state = begins ? { ...before, day: before.votes.length + 1, isNight } : before
    for (const answer of currentAnswers(play)) {
      const { step, seat } = answer
      const changed =
        step === LEFT && seat !== null
          ? withLeaver(state, seat, play)
          : (withAnswer?.(state, answer) ?? state)
      if (changed !== state) state = withFollowers(changed, play)
    }
    return state
  }

  function resolving(resolve: Reducer<State>): Reducer<State> {
    return (before, play) => {
      const state = soFar(before, play)
      if (dueIn(state, play) !== flow.current(play)) return state
      return asNews(state, withFollowers(resolve(state, play), play))
    }
  }

  const resolvers = [...entries(rules.after), ['day', afterVote], ['revote', afterVote]] as const
  const reducers = new Map<string, Reducer<State>>([
    ...resolvers.map(([name, resolve]): [string, Reducer<State>] => [name, resolving(resolve)]),
    ['news', (state, play) => ({ ...soFar(state, play), untold: [] })],
  ])
  const state = flow.state(
    () => rules.initial,
    (before, play) => (reducers.get(flow.current(play)) ?? soFar)(before, play),
  )

  const now = (play: Play): State => soFar(state.of(play), play)
  const onward = (play: Play): Name => dueIn(state.after(play), play)
  const isCutShort = (play: Play): boolean => dueIn(now(play), play) !== flow.current(play)

  function ghosts(play: Play): Seat[] {
    const { exits, untold, left } = now(play)
    const hidden = untold.slice(play.round.step === NEWS_STEP ? play.round.turn + 1 : 0)
    return exits.flatMap(({ seat }) => (hidden.includes(seat) && !left.includes(seat) ? [] : seat))
  }

  return {
    flow,
    now,
    after: state.after,
    ghosts,
    onward,
    isDay: (play) => flow.current(play) === 'day',
    // Once it is over, the ghosts join in with whatever a rule card adds.
    activeSeats(play) {
      const out = flow.current(play) === 'end' ? now(play).left : ghosts(play)
      return allSeats(play).filter((seat) => !out.includes(seat))
    },
    deciding: (steps, then) => ({
      steps,
      isCutShort,
      next: (play) => (isCutShort(play) ? onward(play) : then),
    }),
    afterCount: (play) => (now(play).poll.tied.length > 0 ? onward(play) : 'news'),
  }
}
