import type { Avatar } from '../../../model/people/avatar'
import type { Panel, SeatView, DisplayView } from '../../../model/screens/display-view'
import { at } from '../../../model/util/lists'

/** The frame is laid out at 1080p. This is its width inside the margins. */
export const STAGE_WIDTH = 1728
export const SIDE_WIDTH = 520
/** One column of numbers in a table of scores. */
export const VALUE_WIDTH = 136

const WIDEST_SEAT = 236
const LONGEST_ROW = 11
const CROWD_COLUMNS = 6
const MOST_CHIPS = 3
/** Generous for a bold letter at the smallest size. */
const LETTER_WIDTH = 17

/** A crowd sits in several rows, with each name beside its face. */
export function isCrowded(seats: SeatView[]): boolean {
  return seats.length > LONGEST_ROW
}

export function seatWidth(seats: SeatView[]): number {
  if (isCrowded(seats)) return STAGE_WIDTH / CROWD_COLUMNS
  return Math.min(WIDEST_SEAT, Math.floor(STAGE_WIDTH / seats.length))
}

/** How far right of the centre a seat stands. */
export function seatOffset(seat: SeatView, seats: SeatView[]): number {
  const place = benchesOf(seats)
    .flatMap((bench) => bench.seats)
    .indexOf(seat)
  const columns = isCrowded(seats) ? CROWD_COLUMNS : seats.length
  return offsetOf(place % columns, columns, seatWidth(seats))
}

/** Where everyone is on a team, the teams sit apart. */
export function benchesOf(seats: SeatView[]): { team: SeatView['team']; seats: SeatView[] }[] {
  if (seats.some(({ team }) => !team)) return [{ team: null, seats }]
  return ['circle', 'triangle'].map((shape) => {
    const members = seats.filter(({ team }) => team?.shape === shape)
    return { team: members[0]?.team ?? null, seats: members }
  })
}

/** How far right of the centre one of several columns of one width stands. */
export function offsetOf(index: number, columns: number, width: number): number {
  return (index - (columns - 1) / 2) * width
}

/** Short clues go under their faces. One that is too long moves them all to a panel. */
export function cluesFitUnderFaces(seats: SeatView[]): boolean {
  const letters = (seatWidth(seats) - 24) / LETTER_WIDTH
  // Beyond the Latin, Greek and Cyrillic letters, allow for square ones.
  const lengthOf = (clue: string): number => clue.replace(/[^ -\u052f]/gu, 'xx').length
  return seats.every(
    ({ clues, slip }) =>
      clues.length <= (slip || isCrowded(seats) ? 0 : MOST_CHIPS) &&
      clues.every((clue) => lengthOf(clue) <= letters),
  )
}

/** The panels that are left once the screen has drawn some topics in its own way. */
export function panelsExcept(view: DisplayView, ...drawn: Panel['topic'][]): Panel[] {
  const left = [
    ...drawn,
    'settings',
    'word-board',
    ...(cluesFitUnderFaces(view.seats) ? ['clues'] : []),
  ]
  return view.panels.filter(({ topic }) => !topic || !left.includes(topic))
}

/** The attributes of a `FacePicture` that has no name beside it. */
export function faceOf(view: DisplayView, seat: number): { avatar: Avatar; alt: string } {
  const { avatar, name } = at(view.seats, seat)
  return { avatar, alt: name }
}

/** Staggers the entrances of a list. */
export function delay(index: number, stepMs: number, startMs = 0): { animationDelay: string } {
  return { animationDelay: `${startMs + index * stepMs}ms` }
}

/** For a game whose slips say nothing that the room did not know. */
export function withoutSlips(view: DisplayView): DisplayView {
  return { ...view, seats: view.seats.map((seat) => ({ ...seat, slip: null })) }
}
