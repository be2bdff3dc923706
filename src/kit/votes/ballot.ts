import { msg, plural } from '@lingui/core/macro'
import { answerStep } from '../../engine/answers'
import type { Move, PrivateTask, StepNeed } from '../../engine/scene'
import { allSeats, nameAt } from '../../engine/seats'
import type { Play, Seat, Step } from '../../engine/types'
import { refuse } from '../../model/connection/refusal'
import { sentences, type Message } from '../../model/text/message'
import { ballotsOption } from '../common-options'
import { GO_ON_SOON, refuseMove, type StepDefinition } from '../steps/definition'
import { inPrivateMs } from '../steps/private'
import { ballotControls, ballotScene } from './ballot-view'
import { keptAsVote } from './count'
import {
  ballotEntry,
  ballotQuestion,
  gettingReady,
  isHeldBack,
  isSealed,
  votersOf,
  yetToVote,
  type BallotMethod,
  type BallotRules,
  type BallotStep,
} from './voters'

/** Those who vote on a screen, if they have one. A spoken vote goes round in seat order. */
function onScreen(play: Play, step: BallotStep): Seat[] {
  const method = step.method(play)
  if (method === 'shown') return []
  return method === 'spoken' ? yetToVote(play, step).slice(0, 1) : votersOf(play, step)
}

const intros: Partial<Record<BallotMethod, Message>> = {
  spoken: msg`Say your vote aloud, and tap it here.`,
  hands: msg`Everyone sees this vote once all are in.`,
}

function tasks(this: BallotStep, play: Play): PrivateTask[] {
  const method = this.method(play)
  const namesTwo = this.maxNames?.(play) === 2
  const prompt = sentences(this.subject?.(play), namesTwo ? msg`Name one or two` : this.title)
  const questionFor = (seat: Seat): PrivateTask['question'] =>
    ballotQuestion(play, this, { prompt, choices: this.choices(play, seat) })
  return onScreen(play, this).map((seat) => ({
    remoteOnly: method !== 'private',
    isBallot: true,
    seats: [seat],
    intro: intros[method] ?? msg`Cast your ballot where nobody can see.`,
    // Made when it is read, since most callers ask only who is still to vote.
    get question() {
      return questionFor(seat)
    },
  }))
}

function act(this: BallotStep, play: Play, move: Move): ReturnType<Step['act']> {
  if (move.type === 'next') {
    if (gettingReady(play, this)) return 'next-turn'
    const missing = yetToVote(play, this).length
    if (missing === 0) return 'next-step'
    refuse(
      msg`${plural(missing, { one: '# ballot is still to come.', other: '# ballots are still to come.' })}`,
    )
  }
  const keyedIn = this.method(play) !== 'private' && !gettingReady(play, this)
  if (move.type !== 'answer' || move.seat === null || !keyedIn) return refuseMove()
  if (!allSeats(play).includes(move.seat)) refuse(msg`Nobody sits in that seat.`)
  if (!votersOf(play, this).includes(move.seat)) refuse(msg`That seat has no vote in this.`)
  // The host cannot see a vote that was tapped, and must not replace it unseen.
  if (isHeldBack(play, this, move.seat)) {
    refuse(msg`${{ name: nameAt(play, move.seat) }} has voted already.`)
  }
  answerStep(play, move.seat, ballotEntry(play, this, move.seat), move.value)
  if (!play.round.done.includes(move.seat)) play.round.done.push(move.seat)
  return 'stay'
}

function needs(this: BallotStep, play: Play): StepNeed {
  const seats = yetToVote(play, this)
  const method = this.method(play)
  if (seats.length === 0) return GO_ON_SOON
  // Hands that are shown need somebody to count them.
  if (method === 'shown' || gettingReady(play, this)) return null
  return method === 'spoken' ? { seats: seats.slice(0, 1) } : { seats, inPrivate: true }
}

export type BallotChanges = Partial<StepDefinition & BallotRules>

/** A vote. The history keeps its ballots each time that it is held. */
export function ballot(definition: StepDefinition & BallotRules): BallotStep {
  return {
    tags: [],
    ...keptAsVote(definition),
    ...definition,
    tasks,
    act,
    needs,
    turnCount: () => 2,
    defaultMs: (outline) =>
      ballotsOption.valueIn(outline.settings) === 'laptop'
        ? inPrivateMs(outline)
        : 15_000 + outline.seats * 4000,
    corrections(play) {
      const open = votersOf(play, this).filter((seat) => !isSealed(play, this, seat))
      return open.map((seat) => {
        const question = ballotEntry(play, this, seat)
        return { seat, label: question.prompt, question }
      })
    },
    showsHostSecret(play) {
      return this.method(play) === 'paper'
    },
    isAnsweredInSecret(play) {
      return ['paper', 'private'].includes(this.method(play))
    },
    scene(play, hosting) {
      return ballotScene(play, this, hosting)
    },
    controls(play, hosting) {
      return ballotControls(play, this, hosting)
    },
  }
}
