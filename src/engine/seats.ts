import type { Avatar } from '../model/people/avatar'
import { at, range, rotate } from '../model/util/lists'
import type { Choice } from '../model/game/question'
import { unwrap } from '../model/util/opaque'
import { answersTo } from './answers'
import { keyOf } from './questions'
import { personAvatar, personName } from './table'
import type { GameContext, Play, Role, Seat, Slip, Text } from './types'

export function personAt(play: Play, seat: Seat): string {
  return at(play.round.seats, seat)
}

export function nameAt(play: Play, seat: Seat): string {
  return personName(play.table, personAt(play, seat))
}

export function avatarAt(play: Play, seat: Seat): Avatar {
  return personAvatar(play.table, personAt(play, seat))
}

/** Who held a seat in an earlier visit, before any stand-in who came later. */
export function nameInVisit(play: Play, seat: Seat, visit: number): string {
  const takeover = play.round.takeovers.find((each) => each.seat === seat && each.visit > visit)
  return takeover ? personName(play.table, takeover.from) : nameAt(play, seat)
}

export function namesAt(play: Play, seats: readonly Seat[]): string[] {
  return seats.map((seat) => nameAt(play, seat))
}

export function allSeats(play: Play): Seat[] {
  return range(play.round.seats.length)
}

export function activeSeats(play: Play): Seat[] {
  return play.recipe.activeSeats(play)
}

/** Stands for a step, in the answer that says that a seat's holder has left. */
export const LEFT = 'left'

/** Every seat, but for those whose holders went out by leaving. */
export function occupiedSeats(play: Play): Seat[] {
  const left = answersTo(play, LEFT)
  return allSeats(play).filter((seat) => left.every((answer) => answer.seat !== seat))
}

export function isStillIn(play: Play, person: string): boolean {
  return activeSeats(play).includes(play.round.seats.indexOf(person))
}

/** The seats that are still in, but for those. */
export function seatsExcept(play: Play, ...excluded: Seat[]): Seat[] {
  return activeSeats(play).filter((seat) => !excluded.includes(seat))
}

/** Every seat, starting from the round's opener. */
export function clockwise(play: Play): Seat[] {
  return rotate(allSeats(play), play.round.opener)
}

export function stillInClockwise(play: Play): Seat[] {
  const stillIn = activeSeats(play)
  return clockwise(play).filter((seat) => stillIn.includes(seat))
}

/** Later letters have other uses, such as P for a pass. */
const MOST_KEYED_SEATS = 11

export function seatChoices(
  play: Play,
  seats: readonly Seat[] = activeSeats(play),
): Choice<Text>[] {
  return seats.map((seat) => ({
    id: `${seat}`,
    label: nameAt(play, seat),
    avatar: avatarAt(play, seat),
    key: play.round.seats.length <= MOST_KEYED_SEATS ? keyOf(seat + 1) : undefined,
  }))
}

export function isRemoteSeat(play: Play, seat: Seat): boolean {
  return play.table.isRemote(personAt(play, seat))
}

export function roleOf({ recipe }: GameContext, slip: Slip): Role {
  const id = unwrap(slip.role)
  const role = recipe.dealing.roles[id]
  if (!role) throw new RangeError(`${recipe.id} has no role "${id}"`)
  return role
}

/** The slips as they lie now: one for each seat, then any that were set aside. */
export function slipsOf(play: Play): Slip[] {
  return play.recipe.dealing.slipsNow(play)
}

export function slipAt(play: Play, seat: Seat): Slip {
  return at(slipsOf(play), seat)
}
