import { msg } from '@lingui/core/macro'
import { answersTo, currentAnswer } from '../../engine/answers'
import { visitOf } from '../../engine/context'
import { pickOne, pickSome, readChoice } from '../../engine/questions'
import { activeSeats, isRemoteSeat, nameAt, seatChoices } from '../../engine/seats'
import type { Message, Play, Seat, Step, Text } from '../../engine/types'
import type { Answer, Choice, PickQuestion } from '../../model/game/question'
import { INVALID } from './count'

// Who votes in a ballot step, how, and what they are asked.

export type BallotMethod = 'shown' | 'paper' | 'private' | 'spoken' | 'hands'

/** What the voters are told, by method. One that is left out gets a sentence that suits any vote. */
export interface BallotInstructions {
  shown?: Message
  paper?: Message
  private?: Message
  spoken?: (name: string) => Message
  /** Said before the count of three. */
  hands?: Message
  /** Said from the count of three on, where there is nothing to hold up. */
  counting?: Message
}

export interface BallotRules {
  title: Message
  instructions: BallotInstructions | ((play: Play) => BallotInstructions)
  /** A sentence on what is being voted on, for the display and each private ballot. */
  subject?: (play: Play) => Message
  method: (play: Play) => BallotMethod
  /** Every seat that is still in, unless this says otherwise. */
  voters?: (play: Play) => Seat[]
  choices: (play: Play, voter: Seat) => Choice<Text>[]
  /** How many people one ballot may name. One, unless this says otherwise. */
  maxNames?: (play: Play) => number
  /** Whether a written ballot can be invalid, and so entered as such. */
  canSpoil?: boolean
}

/** Its methods read its rules through `this`, so that a variant can change them in a copy. */
export interface BallotStep extends Step, BallotRules {}

export function isBallot(step: Step): step is BallotStep {
  return 'method' in step
}

export function votersOf(play: Play, step: BallotStep): Seat[] {
  return step.voters?.(play) ?? activeSeats(play)
}

/** A vote by hand or by voice, which a remote player casts from their seat. */
export function isCastRemotely(play: Play, step: BallotStep, seat: Seat): boolean {
  return ['hands', 'spoken'].includes(step.method(play)) && isRemoteSeat(play, seat)
}

/** It stays so if the phone is dropped afterwards. */
function wasTapped(play: Play, step: BallotStep, seat: Seat): boolean {
  return answersTo(play, step.id).some(
    (answer) => answer.tapped && answer.seat === seat && answer.visit === visitOf(play),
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

export function castBy(play: Play, step: BallotStep, seat: Seat): Answer | undefined {
  return currentAnswer(play, step.id, seat)?.value
}

export function yetToVote(play: Play, step: BallotStep): Seat[] {
  return votersOf(play, step).filter((seat) => !castBy(play, step, seat))
}

function seatOrder({ id }: Choice<Text>): number {
  const choice = readChoice(id)
  return typeof choice === 'number' ? choice : Number.MAX_SAFE_INTEGER
}

export function ballotQuestion(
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
