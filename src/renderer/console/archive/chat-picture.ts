import { cssColour, type Avatar } from '../../../model/people/avatar'
import { pictureFile } from '../../../model/screens/pictures'
import { topsTheTable } from '../../../model/history/winners'
import type { Standings } from './group-chat'

const WIDTH = 1080
const MARGIN = 70
const ROOM = WIDTH - MARGIN * 2
const ROW = 104
const LEADING = 1.2
const TEXT_FONT = '"Plain Digits", "Atkinson Hyperlegible Next Variable", sans-serif'
/** A longer table keeps only its leaders large, and sets the rest in two columns at half the size. */
const MAX_LARGE_ROWS = 14
const LEADERS = 5

type Pen = OffscreenCanvasRenderingContext2D

interface Lettering {
  size: number
  colour: string
  width?: number
  font?: string
}

const TITLE: Lettering = { size: 84, colour: '#f0c268', font: '"Fraunces Variable", serif' }
const SUBTITLE: Lettering = { size: 42, colour: '#b9c8bd' }
const FOOTER: Lettering = { size: 44, colour: '#f6ecd6' }

function setFont(pen: Pen, { size, font = TEXT_FONT }: Lettering): void {
  pen.font = `600 ${size}px ${font}`
}

/** Breaks between words where it can, and otherwise between letters. */
function wrap(pen: Pen, text: string, lettering: Lettering): string[] {
  setFont(pen, lettering)
  const fits = (line: string): boolean =>
    pen.measureText(line.trim()).width <= (lettering.width ?? ROOM)
  const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word) ? word : [...word]))
  const lines = ['']
  for (const piece of pieces) {
    const line = lines.pop() ?? ''
    lines.push(...(fits(line + piece) ? [line + piece] : [line, piece]))
  }
  return lines.map((line) => line.trim())
}

function writeLines(pen: Pen, lines: string[], x: number, y: number, lettering: Lettering): void {
  setFont(pen, lettering)
  pen.fillStyle = lettering.colour
  lines.forEach((line, index) => pen.fillText(line, x, y + index * lettering.size * LEADING))
}

/** A name that is too long for its row goes on two lines, and is not shrunk past reading. */
function writeName(pen: Pen, name: string, x: number, large: Lettering): void {
  const attempts = [large, { ...large, size: large.size * 0.8 }]
  const oneLine = attempts.find((lettering) => wrap(pen, name, lettering).length === 1)
  if (oneLine) return writeLines(pen, [name], x, 48, oneLine)
  const small = { ...large, size: 36 }
  const [first = '', second, third] = wrap(pen, name, small)
  if (second === undefined) return writeLines(pen, [first], x, 48, small)
  writeLines(pen, [first, third ? `${second}…` : second], x, 26, small)
}

async function drawFace(pen: Pen, { face, colour }: Avatar, x: number, y: number): Promise<void> {
  const picture = new Image()
  picture.src = pictureFile(face)
  await picture.decode()
  pen.fillStyle = cssColour(colour)
  pen.beginPath()
  pen.arc(x, y, 40, 0, Math.PI * 2)
  pen.fill()
  pen.drawImage(picture, x - 29, y - 29, 58, 58)
}

/** Draws at the pen's origin, at full size. */
async function drawRow(pen: Pen, row: Standings['rows'][number], size: number): Promise<void> {
  const { place, name, avatar, points, mark } = row
  const isTop = topsTheTable(row)
  const lettering = { size, colour: isTop ? '#1c2422' : '#f6ecd6' }
  pen.fillStyle = isTop ? '#e8b44f' : '#1f3a33'
  pen.beginPath()
  pen.roundRect(MARGIN - 20, 0, ROOM + 40, ROW - 12, 20)
  pen.fill()
  writeLines(pen, [`${place ?? ''}`], MARGIN + 5, 48, lettering)
  if (avatar) await drawFace(pen, avatar, MARGIN + 135, 46)
  writeName(pen, name, MARGIN + 195, { ...lettering, width: ROOM - (mark ? 430 : 330) })
  pen.textAlign = 'right'
  writeLines(pen, [mark ?? ''], WIDTH - MARGIN - 135, 48, { ...lettering, size: 38 })
  writeLines(pen, [`${points}`], WIDTH - MARGIN - 10, 48, lettering)
  pen.textAlign = 'left'
}

/** Tall and in large type, so that it reads on a phone without zooming. */
export async function chatPicture({ title, subtitle, rows, lines }: Standings): Promise<Blob> {
  const canvas = new OffscreenCanvas(WIDTH, 1)
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('No canvas')
  const heading = wrap(pen, title, TITLE)
  const subheading = wrap(pen, subtitle, SUBTITLE)
  const footer = lines.flatMap((line) => wrap(pen, line, FOOTER))
  const large = rows.length > MAX_LARGE_ROWS ? rows.slice(0, LEADERS) : rows
  const small = rows.slice(large.length)
  const perColumn = Math.ceil(small.length / 2)
  const subheadingTop = 95 + heading.length * TITLE.size * LEADING
  const top = subheadingTop + subheading.length * SUBTITLE.size * LEADING + 10
  const smallTop = top + large.length * ROW
  const footerTop = smallTop + (perColumn * ROW) / 2 + 50
  canvas.height = footerTop + footer.length * FOOTER.size * LEADING + 40

  pen.fillStyle = '#12211e'
  pen.fillRect(0, 0, canvas.width, canvas.height)
  pen.textBaseline = 'middle'
  writeLines(pen, heading, MARGIN, 110, TITLE)
  writeLines(pen, subheading, MARGIN, subheadingTop, SUBTITLE)
  writeLines(pen, footer, MARGIN, footerTop, FOOTER)
  for (const [index, row] of large.entries()) {
    pen.setTransform(1, 0, 0, 1, 0, top + index * ROW)
    await drawRow(pen, row, 56)
  }
  for (const [index, row] of small.entries()) {
    const x = index < perColumn ? 25 : WIDTH / 2 - 20
    pen.setTransform(0.5, 0, 0, 0.5, x, smallTop + ((index % perColumn) * ROW) / 2)
    await drawRow(pen, row, 68)
  }
  return canvas.convertToBlob()
}
