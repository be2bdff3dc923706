import { msg } from '@lingui/core/macro'
import { allSeats, roleOf, slipAt } from '../engine/seats'
import type { Play, Seat } from '../engine/types'
import type { CastMember, Panel } from '../model/screens/display-view'
import { commaSeparated, type Message, type Text } from '../model/text/message'
import { count } from '../model/util/lists'
import { pictureOfRole } from './slips'

/** What a seat's role is called. Where slips have no secret word, a word is the name of a role of the host's own. */
export function roleNameAt(play: Play, seat: Seat): Text {
  const slip = slipAt(play, seat)
  return (!play.recipe.dealing.material && slip.word) || roleOf(play, slip).name
}

/** The roles that were dealt, in an order that says nothing of who holds them. `shownOut` have gone out face up. */
export function castOf(play: Play, shownOut: Seat[] = []): CastMember<Text>[] {
  const held = allSeats(play).map((seat) => ({
    seat,
    role: roleOf(play, slipAt(play, seat)),
    name: roleNameAt(play, seat),
  }))
  return Object.values(play.recipe.dealing.roles).flatMap((role) => {
    const holders = held.filter((each) => each.role === role)
    return [...new Set(holders.map(({ name }) => name))].sort().map((name) => {
      const seats = holders.flatMap((each) => (each.name === name ? each.seat : []))
      const out = count(seats, (seat) => shownOut.includes(seat))
      return { name, picture: pictureOfRole(role), count: seats.length, out }
    })
  })
}

function counted({ count: copies, name: slip }: CastMember<Text>): Message {
  return msg`${copies} × ${slip}`
}

export function castInWords(cast: CastMember<Text>[]): Message {
  return msg`The cast: ${{ roles: commaSeparated(cast.map(counted)) }}`
}

export function castPanel(cast: CastMember<Text>[]): Panel<Text> {
  return {
    title: msg`The cast`,
    style: 'chips',
    rows: cast.map((each) => ({ text: counted(each) })),
  }
}
