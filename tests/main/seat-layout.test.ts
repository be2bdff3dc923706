import { expect, test } from 'vitest'
import { seatOffset } from '../../src/renderer/ui/table/layout'

test('votes and points fly to and from where a team’s player is drawn, not their seat number', () => {
  const seats = ['circle', 'triangle', 'circle', 'triangle'].map((shape) => ({ team: { shape } }))
  expect(seats.map((seat) => seatOffset(seat, seats))).toEqual([-354, 118, -118, 354])
})
