import type { Panel, SeatView, DisplayView } from '../../../model/screens/display-view'

/** The frame is laid out at 1080p. This is its width inside the margins. */
export const STAGE_WIDTH = 1728
export const SIDE_WIDTH = 520
/** One column of numbers in a table of scores. */
export const VALUE_WIDTH = 136

const WIDEST_SEAT = 236
const MOST_CHIPS = 3
/** Generous for a bold letter at the smallest size. */
const LETTER_WIDTH = 17

export function seatWidth(seats: number): number {
  return Math.min(WIDEST_SEAT, Math.floor(STAGE_WIDTH / seats))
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
  const letters = (seatWidth(seats.length) - 24) / LETTER_WIDTH
  // Beyond the Latin, Greek and Cyrillic letters, allow for square ones.
  const lengthOf = (clue: string): number => clue.replace(/[^ -\u052f]/gu, 'xx').length
  return seats.every(
    ({ clues, slip }) =>
      clues.length <= (slip ? 0 : MOST_CHIPS) && clues.every((clue) => lengthOf(clue) <= letters),
  )
}

/** The panels that are left once the screen has drawn some topics in its own way. */
export function panelsExcept(view: DisplayView, ...drawn: Panel['topic'][]): Panel[] {
  const left = [...drawn, 'settings', ...(cluesFitUnderFaces(view.seats) ? ['clues'] : [])]
  return view.panels.filter(({ topic }) => !topic || !left.includes(topic))
}

/** Staggers the entrances of a list. */
export function delay(index: number, stepMs: number, startMs = 0): { animationDelay: string } {
  return { animationDelay: `${startMs + index * stepMs}ms` }
}

/** For a game whose slips say nothing that the room did not know. */
export function withoutSlips(view: DisplayView): DisplayView {
  return { ...view, seats: view.seats.map((seat) => ({ ...seat, slip: null })) }
}
