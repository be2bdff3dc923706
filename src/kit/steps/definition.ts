import { msg } from '@lingui/core/macro'
import type { Vary } from '../../engine/parts'
import type { SeatLook, StepNeed } from '../../engine/scene'
import { stillInClockwise } from '../../engine/seats'
import type { GameContext, Play, Seat, Step } from '../../engine/types'
import { refuse } from '../../model/connection/refusal'
import { at } from '../../model/util/lists'

/**
 * Cards find the steps that they change by these. A `role-vote` is any vote for a hidden role, and a
 * `vote` is the house games' one, in which a catch needs a majority.
 */
export type Tag =
  | 'deal'
  | 'roles'
  | 'talk'
  | 'clue'
  | 'gesture'
  | 'drawing'
  | 'question'
  | 'final'
  | 'vote'
  | 'partner-vote'
  | 'role-vote'
  | 'holders'
  | 'points'

/** What any kind of step can be given. */
export interface StepDefinition extends Pick<
  Step,
  | 'id'
  | 'when'
  | 'discloses'
  | 'disclosesAfter'
  | 'settles'
  | 'decides'
  | 'closesGuessing'
  | 'usualMs'
  | 'onClose'
  | 'record'
  | 'forget'
> {
  tags?: Tag[]
}

/** Who the rules call on. Any one of them can make the move from their seat; else the host does. */
export type CalledOn = (play: Play) => Seat[]

/** The round's opener enters what the whole table has agreed. */
export function forTheTable(play: Play): Seat[] {
  return stillInClockwise(play).slice(0, 1)
}

export function refuseMove(): never {
  return refuse(msg`That is not part of this step.`)
}

export const GO_ON_SOON: StepNeed = { command: { type: 'next' }, delay: 'breath' }
export const GO_ON = msg`Go on`
export const TURN_THE_SCREEN = msg`Turn the screen away from the players first.`

export function eachSeat(
  seats: readonly Seat[],
  look: SeatLook | ((seat: Seat) => SeatLook),
): Record<Seat, SeatLook> {
  const lookOf = typeof look === 'function' ? look : (): SeatLook => look
  return Object.fromEntries(seats.map((seat) => [seat, lookOf(seat)]))
}

/**
 * Takes the lines in turn, from a start that was drawn openly at the deal. So a line is the same on
 * every screen and after an undo, the next speaker gets another, and no secret has a say in it.
 */
export function varied(context: GameContext | Play): Vary {
  const round = 'round' in context ? context.round : context.game.rounds.at(-1)
  const roll = round ? round.shuffleSeed + round.path.length + round.turn : 0
  return (...lines) => at(lines, roll % lines.length)
}
