import type { Seat } from '../model/game/state'
import { at, range, rotate } from '../model/util/lists'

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
