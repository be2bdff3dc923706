import type { NamedAvatar } from '../people/avatar'
import { at } from '../util/lists'

// A line is kept as SVG's `points`, such as “12,40 18,44”. One string is far quicker to store, copy and compare
// than hundreds of numbers.

/** The paper is square, and a coordinate is a whole number below this. */
export const PAPER_SIZE = 1000
/** The longest line fits in one message from a phone. */
export const MAX_LINE_POINTS = 600

export type Point = [x: number, y: number]

export interface DrawnLine {
  seat: number
  points: string
  /** Set while its turn lasts, so that a `Trace` can make it grow. */
  id?: string
}

export interface Drawing {
  lines: DrawnLine[]
  /** By seat. */
  artists: NamedAvatar[]
}

/** What is needed to add a line. The drawing has it already, if only with no points. */
export interface Pad {
  round: string
  key: string
  drawing: Drawing
}

/** More of a line that is being drawn: what follows its first `from` characters. It is shown, and never stored. */
export interface Trace {
  id: string
  from: number
  points: string
}

export function lineId({ round, key }: Pick<Pad, 'round' | 'key'>): string {
  return `${round} ${key}`
}

export function isLine(points: string): boolean {
  return /^(\d{1,3},\d{1,3}( |$))*$/.test(points) && !points.endsWith(' ')
}

export function pointsOf(line: string): Point[] {
  return (line.match(/\d+,\d+/g) ?? []).map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number)
    return [x, y]
  })
}

// People's own colours are pale, and several may be alike. These are dark enough for paper, and far apart.
const INKS = [
  '#d62718',
  '#1c56d6',
  '#12833a',
  '#22192b',
  '#c75f00',
  '#8b2fd1',
  '#00838f',
  '#dc2a94',
  '#74451d',
  '#7c7c00',
  '#5d6b85',
]

export function inkOf(seat: number): string {
  return at(INKS, seat % INKS.length)
}
