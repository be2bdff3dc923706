import { msg } from '@lingui/core/macro'
import { keyOf, pickSome } from '../engine/questions'
import { allSeats, roleOf, seatChoices } from '../engine/seats'
import type { Play, Seat, Slip, Text } from '../engine/types'
import { at, range, repeat } from '../model/util/lists'
import type { PickQuestion } from '../model/game/question'
import { defineAsk } from './ask'
import { slipKinds, slipText } from './slips'

// After a blind deal the host names the holders of each kind of slip, rarest first. The last kind
// is held by whoever is left.

export function heldSlipText(play: Play, turn: number): Text {
  return slipText(play, at(slipKinds(play), turn).slip)
}

function holdersQuestion(play: Play, turn: number): PickQuestion<Text> {
  const { slips } = play.round.deal
  const named = range(turn).flatMap((earlier) => slipHolders.answer(play, earlier) ?? [])
  const { slip, copies } = at(slipKinds(play), turn)
  const possible = range(slips.length)
    .filter((seat) => !roleOf(play, at(slips, seat)).open && !named.includes(seat))
    .filter((seat) => play.recipe.dealing.mayHold?.(play, slip, seat) ?? true)
  const choices = possible.flatMap((seat) =>
    allSeats(play).includes(seat)
      ? seatChoices(play, [seat])
      : [{ id: `${seat}`, label: msg`It was set aside`, key: keyOf(0) }],
  )
  const prompt = msg`Who held “${{ slip: heldSlipText(play, turn) }}”?`
  return pickSome(prompt, choices, { min: copies, max: copies })
}

export const slipHolders = defineAsk('holders', holdersQuestion, (seats) => seats.map(Number))

/** The dealt slips, where the host has said that they lay. */
export function placeByHolders(play: Play): Slip[] {
  const placed = new Map<Seat, Slip>()
  const unplaced: Slip[] = []
  slipKinds(play).forEach(({ slip, copies }, turn) => {
    const named = slipHolders.answer(play, turn) ?? []
    const free = named.filter((seat) => !placed.has(seat))
    for (const seat of free) placed.set(seat, slip)
    unplaced.push(...repeat(slip, copies - free.length))
  })
  let taken = 0
  return play.round.deal.slips.map((slip, seat) =>
    roleOf(play, slip).open ? slip : (placed.get(seat) ?? at(unplaced, taken++)),
  )
}
