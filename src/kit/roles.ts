import { pickOne } from '../engine/questions'
import type { AudienceGuess, Message, Play, Role, Seat, Slip } from '../engine/types'
import { allSeats, roleOf, seatChoices, slipAt, slipsOf } from '../engine/seats'
import type { Result } from '../model/history/facts'
import { at, mapValues, range } from '../model/util/lists'
import { unwrap, wrap } from '../model/util/opaque'

/** A game's roles, read and dealt by id. */
export interface Roles<Id extends string, Side extends string> {
  byId: Record<Id, Role>
  slip: (role: Id, entry?: { text: string | null; translation?: string }) => Slip
  is: (slip: Slip, role: Id) => boolean
  /** The seats that hold a role now. */
  holders: (play: Play, role: Id) => Seat[]
  onSide: (play: Play, side: Side) => Seat[]
  /** The seats that held a role in a stored round. */
  heldIn: (round: Result, role: Id) => Seat[]
  idAt: (play: Play, seat: Seat) => Id
  /** The name of a seat's role in a stored round. */
  nameIn: (round: Result, seat: Seat) => Message
}

export function defineRoles<Id extends string, Side extends string>(definition: {
  /** A hidden side is one that the table is looking for. */
  sides: Record<Side, 'hidden' | 'plain'>
  roles: Record<Id, Omit<Role, 'side' | 'hidden'> & { side: NoInfer<Side> }>
}): Roles<Id, Side> {
  const byId = mapValues(definition.roles, (role) => ({
    ...role,
    hidden: definition.sides[role.side] === 'hidden',
  }))
  // A game's slips, and its stored rounds, hold only its own roles.
  const idOf = ({ role }: Pick<Slip, 'role'>): Id => unwrap(role) as Id
  return {
    byId,
    slip: (role, entry) => ({
      role: wrap(role),
      word: entry?.text ?? null,
      translation: entry?.translation,
    }),
    is: hasRole,
    idAt: (play, seat) => idOf(slipAt(play, seat)),
    nameIn: ({ seats }, seat) => byId[idOf(at(seats, seat))].name,
    holders: (play, role) => seatsHolding(play, (slip) => hasRole(slip, role)),
    onSide: (play, side) => seatsHolding(play, (slip) => roleOf(play, slip).side === side),
    heldIn: ({ seats }, role) =>
      range(seats.length).filter((seat) => hasRole(at(seats, seat), role)),
  }
}

function hasRole(holder: Pick<Slip, 'role'>, role: string): boolean {
  return unwrap(holder.role) === role
}

function seatsHolding(play: Play, test: (slip: Slip) => boolean): Seat[] {
  const slips = slipsOf(play)
  return allSeats(play).filter((seat) => test(at(slips, seat)))
}

/** The seats of every hidden side. */
export function hiddenSeats(play: Play): Seat[] {
  return seatsHolding(play, (slip) => roleOf(play, slip).hidden)
}

/** The audience names one suspect, and is right if that is anyone on the hidden side. */
export function guessTheHidden(prompt: Message): AudienceGuess {
  return {
    question: (play) => pickOne(prompt, seatChoices(play)),
    isRight: (play, [seat]) => hiddenSeats(play).includes(Number(seat)),
  }
}
