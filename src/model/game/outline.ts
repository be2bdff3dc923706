import { getStroke } from 'perfect-freehand'
import { at } from '../util/lists'
import { pointsOf } from './drawing'

const PEN = { size: 15, thinning: 0.25, streamline: 0.35, last: true }

/** A line as a smooth shape to fill, in the form of an SVG path. */
export function outlineOf(line: string): string {
  const outline = getStroke(pointsOf(line), PEN)
  const curves = outline.map(([x, y], index) => {
    const [nextX, nextY] = at(outline, (index + 1) % outline.length)
    return [x, y, (x + nextX) / 2, (y + nextY) / 2].map((value) => value.toFixed(1)).join(' ')
  })
  const start = curves[curves.length - 1]?.split(' ').slice(2).join(' ')
  // eslint-disable-next-line lingui/no-unlocalized-strings -- The letters are SVG commands.
  return start ? `M${start}Q${curves.join(' ')}Z` : ''
}
