import { msg, plural } from '@lingui/core/macro'
import { hostIsPlaying } from '../../engine/context'
import { describeAnswer, picksOf, readChoice } from '../../engine/questions'
import type { Hosting, Scene } from '../../engine/scene'
import { nameAt } from '../../engine/seats'
import { unfinishedTasks } from '../../engine/tasks'
import type { Play, Seat } from '../../engine/types'
import { action, nextAction, type Controls, type HostAction } from '../../model/screens/controls'
import type { Figure } from '../../model/screens/display-view'
import { sentences, type Text } from '../../model/text/message'
import { varied } from '../steps/definition'
import { callUp, waitingForPhones } from '../steps/private'
import { INVALID } from './count'
import {
  ballotEntry,
  castBy,
  gettingReady,
  isAllRemote,
  isCastRemotely,
  isHeldBack,
  isSealed,
  votersOf,
  yetToVote,
  type BallotInstructions,
  type BallotStep,
} from './voters'

/** Stands in for a ballot that the console may not read. */
export const BALLOT_IS_IN = msg({ message: 'In', context: 'a ballot has been handed in' })

const defaultInstructions: Required<Omit<BallotInstructions, 'counting'>> = {
  shown: msg`Write it down, and keep it hidden.`,
  paper: msg`Write it down, and fold it up for the host.`,
  private: msg`Vote in private.`,
  spoken: (name) => msg`${name}, say your vote aloud.`,
  hands: msg`Get ready to vote.`,
}

function ownInstructions(play: Play, { instructions }: BallotStep): BallotInstructions {
  return typeof instructions === 'function' ? instructions(play) : instructions
}

function instructionOf(play: Play, step: BallotStep): Text {
  const instructions = { ...defaultInstructions, ...ownInstructions(play, step) }
  if (isAllRemote(play, step))
    return sentences(step.subject?.(play), msg`Phones out: cast your vote.`)
  const method = step.method(play)
  const [voter = 0] = yetToVote(play, step)
  const instruction =
    method === 'spoken' ? instructions.spoken(nameAt(play, voter)) : instructions[method]
  return sentences(step.subject?.(play), instruction)
}

function progressOf(play: Play, step: BallotStep): Extract<Figure<Text>, { kind: 'progress' }> {
  const total = votersOf(play, step).length
  const done = total - yetToVote(play, step).length
  const label = msg`${done} of ${plural(total, { one: '# ballot', other: '# ballots' })} in`
  return { kind: 'progress', done, total, label }
}

export function ballotScene(play: Play, step: BallotStep, hosting: Hosting): Scene {
  const headline = step.title
  const say = instructionOf(play, step)
  if (gettingReady(play, step)) return { headline, say }

  const figure = progressOf(play, step)
  const [nextVoter] = yetToVote(play, step)
  const handBack = hosting.withVoter && msg`Hand the laptop back to the host.`
  if (nextVoter === undefined) {
    return {
      headline,
      figure,
      say: sentences(
        varied(play)(msg`That is everyone. Here it comes!`, msg`Every vote is in. Deep breath…`),
        handBack,
      ),
    }
  }
  const [task] = hosting.forLaptop(unfinishedTasks(play))
  if (task) return callUp(play, task, { headline, say, figure })

  const method = step.method(play)
  if (method === 'paper' || method === 'private' || isAllRemote(play, step)) {
    return { headline, figure, say: sentences(say, handBack) }
  }
  if (method === 'spoken') {
    return { headline, figure, say, seats: { [nextVoter]: { lit: true, mark: msg`Voting` } } }
  }
  const isKeyedIn = (seat: Seat): boolean =>
    !isHeldBack(play, step, seat) && castBy(play, step, seat) !== undefined
  const { counting } = ownInstructions(play, step)
  return !votersOf(play, step).some(isKeyedIn)
    ? { headline, figure: { kind: 'count-three' }, say: counting ?? msg`One, two, three: show!` }
    : { headline, figure, say: counting ?? msg`Hold them high while the host counts.` }
}

function runningCount(play: Play, step: BallotStep): Pick<Controls<Text>, 'counts' | 'ballotsIn'> {
  const counts = new Map<string, { label: Text; count: number }>()
  for (const seat of votersOf(play, step)) {
    for (const cast of picksOf(castBy(play, step, seat))) {
      const id = readChoice(cast) === seat ? INVALID : cast
      const label = describeAnswer(ballotEntry(play, step, seat), [id])
      counts.set(id, { label, count: (counts.get(id)?.count ?? 0) + 1 })
    }
  }
  return {
    counts: [...counts.values()].sort((left, right) => right.count - left.count),
    ballotsIn: progressOf(play, step).done,
  }
}

/** A count that moves with each ballot would show how each person voted. */
function mayCount(play: Play): boolean {
  return !hostIsPlaying(play) && !play.recipe.secrecy.anonymous
}

function privateControls(
  play: Play,
  step: BallotStep,
  lock: HostAction,
  hosting: Hosting,
): Controls<Text> {
  const { done, total } = progressOf(play, step)
  const { hint, actions }: Controls<Text> =
    done < total ? waitingForPhones(play, hosting) : { actions: [lock] }
  const progress = msg`${done} of ${plural(total, { one: '# ballot', other: '# ballots' })} in.`
  const controls = { hint: sentences(progress, hint), actions }
  if (!mayCount(play)) return controls
  if (!hosting.withVoter) {
    return { ...controls, ...runningCount(play, step) }
  }
  const takeBack = action(msg`I am the host: show the count`, { type: 'take-back' })
  return { ...controls, actions: [...actions, takeBack] }
}

export function ballotControls(play: Play, step: BallotStep, hosting: Hosting): Controls<Text> {
  if (gettingReady(play, step)) return { actions: [nextAction(msg`Count three`)] }
  const lock = nextAction(msg`Lock the ballots`)
  if (step.method(play) === 'private') return privateControls(play, step, lock, hosting)

  const voters = votersOf(play, step).map((seat) => {
    const question = ballotEntry(play, step, seat)
    const cast = castBy(play, step, seat)
    const onPhone = cast ? isHeldBack(play, step, seat) : isCastRemotely(play, step, seat)
    const isHidden = onPhone || isSealed(play, step, seat)
    const shown = cast ? (isHidden ? BALLOT_IS_IN : describeAnswer(question, cast)) : null
    return { seat, name: nameAt(play, seat), question, entered: shown, onPhone }
  })
  const isCountOpen = mayCount(play) && !voters.some(({ onPhone }) => onPhone)
  return { actions: [lock], ...(isCountOpen && runningCount(play, step)), sheet: { voters } }
}
