import { msg } from '@lingui/core/macro'
import type { Message, Play, Recipe, Text } from '../engine/types'
import { allSeats, personAt } from '../engine/seats'
import type { Seat, Team } from '../model/game/state'
import { at, range, rotate } from '../model/util/lists'

/** A team that the game does not know goes by its id. */
export function teamName(recipe: Recipe, id: string): Text {
  return recipe.finish.teams?.[id]?.name ?? id
}

export function teamTitle(recipe: Recipe, id: string): Message {
  return msg`Team ${{ team: teamName(recipe, id) }}`
}

export function seatsOfTeam(play: Play, { members }: Team): Seat[] {
  return allSeats(play).filter((seat) => members.includes(personAt(play, seat)))
}

interface CornerTalk {
  turns: number
  /** A corner that has gone round once starts again. */
  repeats: boolean
}

/** Two corners talk side by side on one clock: one speaker from each in every turn. */
export function sideBySide(corners: Seat[][], { turns, repeats }: CornerTalk): Seat[][] {
  return range(turns).map((turn) =>
    corners.flatMap((corner) =>
      repeats || turn < corner.length ? [at(corner, turn % corner.length)] : [],
    ),
  )
}

/** A corner's seats, clockwise from the round's opener. */
export function fromOpener(corner: Seat[], opener: Seat): Seat[] {
  const first = corner.findIndex((seat) => seat >= opener)
  return rotate(corner, Math.max(0, first))
}

export function largestSize(corners: Seat[][]): number {
  return Math.max(...corners.map((corner) => corner.length))
}
