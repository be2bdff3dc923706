import { isDraft, original } from 'immer'
import { answerLog } from '../engine/answers'
import { playAt, visitOf } from '../engine/context'
import type { Phase, Phases, Play, Round, Step } from '../engine/types'
import type { Deal } from '../model/game/state'
import { at } from '../model/util/lists'
import { memoizeWeakly } from '../model/util/memoize'

/** For a round that runs straight through. */
export function singlePhase(steps: Step[]): Phases {
  return { start: { steps } }
}

/** Gives the state after a visit, from the answers of that visit. */
export type Reducer<State> = (state: State, play: Play) => State

/** The phases of a round that branches or loops, by name. The first is always `start`. */
export interface Flow<Name extends string> {
  define: (phases: Record<Name, Phase<Name>> & { start: Phase<Name> }) => Phases
  /** The phase of each visit so far. */
  path: (play: Play) => Name[]
  current: (play: Play) => Name
  reached: (play: Play, name: Name) => boolean
  /** The game's own state. Each phase that changes it says how, or else one function does for all. */
  state: <State>(
    initial: (play: Play) => State,
    after: Partial<Record<Name, Reducer<State>>> | Reducer<State>,
  ) => GameState<State>
}

/** It is folded from the log of answers, so undo, corrections and saved rounds need nothing of their own. */
interface GameState<State> {
  /** As it stood when the phase at hand began. */
  of: (play: Play) => State
  /** With the phase at hand counted in. */
  after: (play: Play) => State
}

/** The state as each visit began, and the answers that it was folded from. */
interface Fold<State> {
  log: Round['answers']
  states: State[]
}

/** Drops the states that come after a visit whose answers have changed. */
function statesThatStand<State>(fold: Fold<State>, log: Round['answers']): State[] {
  if (fold.log === log) return fold.states
  let same = 0
  while (same < log.length && log[same] === fold.log[same]) same += 1
  const changed = [...log.slice(same), ...fold.log.slice(same)].map(({ visit }) => visit + 1)
  fold.states.length = Math.min(fold.states.length, ...changed)
  fold.log = log
  return fold.states
}

export function defineFlow<Name extends string>(): Flow<Name> {
  // A round's path only ever holds what `define` was given.
  const path = (play: Play): Name[] => play.round.path as Name[]
  return {
    define: (phases) => phases,
    path,
    current: (play) => at(path(play), visitOf(play)),
    reached: (play, name) => path(play).includes(name),
    state<State>(
      initial: (play: Play) => State,
      after: Partial<Record<Name, Reducer<State>>> | Reducer<State>,
    ) {
      const foldOf = memoizeWeakly<Deal, Fold<State>>(() => ({ log: [], states: [] }))
      function afterVisits(play: Play, visits: number): State {
        const { deal } = play.round
        const fold = foldOf(isDraft(deal) ? original(deal) : deal)
        const states = statesThatStand(fold, answerLog(play.round))
        if (states.length === 0) states.push(initial(play))
        for (let visit = states.length - 1; visit < visits; visit += 1) {
          const state = at(states, visit)
          const reduce = typeof after === 'function' ? after : after[at(path(play), visit)]
          // Clues can be retyped with no new answer, so the fold is not shown them.
          const earlier = playAt({ ...play, round: { ...play.round, log: [] } }, visit)
          states.push(reduce ? reduce(state, earlier) : state)
        }
        return at(states, visits)
      }
      return {
        of: (play) => afterVisits(play, visitOf(play)),
        after: (play) => afterVisits(play, visitOf(play) + 1),
      }
    },
  }
}
