import { msg, plural } from '@lingui/core/macro'
import { sentences, type Message, type Text } from '../../model/message'
import type { Choice, PickQuestion } from '../../model/question'
import { refuse } from '../../model/refusal'
import type { Seat } from '../../model/state'
import { answerStep, storedAnswer } from '../answers'
import { INVALID, readChoice } from '../ballots'
import type { Play } from '../context'
import { visitOf } from '../position'
import { pickOne, pickSome } from '../questions'
import { allSeats, isRemoteSeat, nameAt, seatChoices } from '../seats'
import { refuseMove, type BallotMethod, type BallotStep, type StepKind } from './step'

export function votersOf(play: Play, step: BallotStep): Seat[] {
  return step.voters?.(play) ?? allSeats(play)
}

/** A vote by hand or by voice, which a remote player casts from their seat. */
export function isCastRemotely(play: Play, step: BallotStep, seat: Seat): boolean {
  return ['hands', 'spoken'].includes(step.method(play)) && isRemoteSeat(play, seat)
}

/** It stays so if the phone is dropped afterwards. */
function wasTapped(play: Play, step: BallotStep, seat: Seat): boolean {
  const visit = visitOf(play)
  return play.round.answers.some(
    (answer) =>
      answer.tapped && answer.step === step.id && answer.seat === seat && answer.visit === visit,
  )
}

/** A tapped vote that was meant to be shown or said, which nobody may see before the rest are in. */
export function isHeldBack(play: Play, step: BallotStep, seat: Seat): boolean {
  return step.method(play) !== 'paper' && wasTapped(play, step, seat)
}

/** A show of hands at which no hand is left to count. */
export function isAllRemote(play: Play, step: BallotStep): boolean {
  const byHand = step.method(play) === 'hands'
  return byHand && votersOf(play, step).every((seat) => isRemoteSeat(play, seat))
}

/** Ballots that are shown at once have a turn for getting ready before the count of three. */
export function gettingReady(play: Play, step: BallotStep): boolean {
  const isCounted = ['shown', 'hands'].includes(step.method(play)) && !isAllRemote(play, step)
  return isCounted && play.round.turn === 0
}

export function castBy(play: Play, step: BallotStep, seat: Seat): string[] | undefined {
  return storedAnswer(play, step.id, { seat, visit: visitOf(play) })
}

export function yetToVote(play: Play, step: BallotStep): Seat[] {
  return votersOf(play, step).filter((seat) => !castBy(play, step, seat))
}

function seatOrder({ id }: Choice<Text>): number {
  const choice = readChoice(id)
  return typeof choice === 'number' ? choice : Number.MAX_SAFE_INTEGER
}

function ballotQuestion(
  play: Play,
  step: BallotStep,
  { prompt, choices }: Pick<PickQuestion<Text>, 'prompt' | 'choices'>,
): PickQuestion<Text> {
  const max = step.maxNames?.(play) ?? 1
  if (max === 1) return pickOne(prompt, choices)
  const marked = choices.map((choice) =>
    typeof readChoice(choice.id) === 'number' ? choice : { ...choice, alone: true },
  )
  return pickSome(prompt, marked, { min: 1, max })
}

/** The host enters what was written, so a voter's own name is on offer too, as invalid. */
export function ballotEntry(play: Play, step: BallotStep, voter: Seat): PickQuestion<Text> {
  const choices = step.choices(play, voter)
  const namesSeats = choices.some(({ id }) => typeof readChoice(id) === 'number')
  const oneself = seatChoices(play, namesSeats ? [voter] : []).map((choice) => ({
    ...choice,
    label: msg`Own name (invalid)`,
    alone: true,
  }))
  const spoiled = step.canSpoil ? [...oneself, { id: INVALID, label: msg`Invalid`, key: 'X' }] : []
  const all = [...choices, ...spoiled].sort((left, right) => seatOrder(left) - seatOrder(right))
  return ballotQuestion(play, step, {
    prompt: msg`${{ name: nameAt(play, voter) }}’s ballot`,
    choices: all,
  })
}

/** The host keys in folded paper, but has no need to read an anonymous ballot that was cast in private. */
export function isSealed(play: Play, step: BallotStep, seat: Seat): boolean {
  const castInPrivate =
    step.method(play) === 'private' || isRemoteSeat(play, seat) || wasTapped(play, step, seat)
  return play.recipe.secrecy.anonymous && castInPrivate
}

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

export const ballotKind: StepKind<BallotStep> = {
  turnCount: () => 2,

  tasks(play, step) {
    const method = step.method(play)
    const namesTwo = step.maxNames?.(play) === 2
    const prompt = sentences(step.subject?.(play), namesTwo ? msg`Name one or two` : step.title)
    return onScreen(play, step).map((seat) => ({
      remoteOnly: method !== 'private',
      seats: [seat],
      intro: intros[method] ?? msg`Cast your ballot where nobody can see.`,
      question: ballotQuestion(play, step, {
        prompt,
        choices: step.choices(play, seat),
      }),
    }))
  },

  act(play, step, move) {
    if (move.type === 'next') {
      if (gettingReady(play, step)) return 'next-turn'
      const missing = yetToVote(play, step).length
      if (missing === 0) return 'next-step'
      refuse(
        msg`${plural(missing, { one: '# ballot is still to come.', other: '# ballots are still to come.' })}`,
      )
    }
    const keyedIn = step.method(play) !== 'private' && !gettingReady(play, step)
    if (move.type !== 'answer' || move.seat === null || !keyedIn) return refuseMove()
    if (!allSeats(play).includes(move.seat)) refuse(msg`Nobody sits in that seat.`)
    if (!votersOf(play, step).includes(move.seat)) refuse(msg`That seat has no vote in this.`)
    // The host cannot see a vote that was tapped, and must not replace it unseen.
    if (isHeldBack(play, step, move.seat)) {
      refuse(msg`${{ name: nameAt(play, move.seat) }} has voted already.`)
    }
    answerStep(play, move.seat, ballotEntry(play, step, move.seat), move.value)
    if (!play.round.done.includes(move.seat)) play.round.done.push(move.seat)
    return 'stay'
  },

  correctable(play, step) {
    const open = votersOf(play, step).filter((seat) => !isSealed(play, step, seat))
    return open.map((seat) => {
      const question = ballotEntry(play, step, seat)
      return { seat, label: question.prompt, question }
    })
  },
}
