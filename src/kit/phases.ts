import { answerLog } from '../engine/answers'
import { playAt, visitOf } from '../engine/context'
import type { Phase, Phases, Play, Round, Step } from '../engine/types'
import { at } from '../model/util/lists'
import { memoizeWeakly } from '../model/util/memoize'

/** For a round that runs straight through. */
export function singlePhase(steps: Step[]): Phases {
  return { start: { steps } }
}

/** The phases of a round that branches or loops, by name. The first is always `start`. */
export interface Flow<Name extends string> {
  define: (phases: Record<Name, Phase<Name>> & { start: Phase<Name> }) => Phases
  /** The phase of each visit so far. */
  path: (play: Play) => Name[]
  current: (play: Play) => Name
  reached: (play: Play, name: Name) => boolean
  /** The game's own state. Each phase that changes it says how, from the answers of that visit. */
  state: <State>(
    initial: (play: Play) => State,
    after: Partial<Record<Name, (state: State, play: Play) => State>>,
  ) => GameState<State>
}

/** It is folded from the log of answers, so undo, corrections and saved rounds need nothing of their own. */
interface GameState<State> {
  /** As it stood when the phase at hand began. */
  of: (play: Play) => State
  /** With the phase at hand counted in. */
  after: (play: Play) => State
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
      after: Partial<Record<Name, (state: State, play: Play) => State>>,
    ) {
      // The state after each visit. A move that answers nothing keeps the log, and so all of these.
      const statesOf = memoizeWeakly<Round['answers'], State[]>(() => [])
      function afterVisits(play: Play, visits: number): State {
        const states = statesOf(answerLog(play.round))
        if (states.length === 0) states.push(initial(play))
        for (let visit = states.length - 1; visit < visits; visit += 1) {
          const [state, reduce] = [at(states, visit), after[at(path(play), visit)]]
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
