import type { Avatar } from '../../../model/people/avatar'
import type { Text } from '../../../model/text/message'

type Cell = Text | number | null

export interface Column<Row> {
  heading: Text
  cell: (row: Row) => Cell
  /** A face to stand before the cell's text. */
  avatar?: (row: Row) => Avatar | undefined
  numeric?: boolean
  keepIfEmpty?: boolean
}

interface Bar {
  percent: number
  isWinner: boolean
}

export interface SheetTable {
  columns: { heading: Text; numeric: boolean }[]
  rows: Cell[][]
  avatars: (Avatar | undefined)[][]
  /** A bar chart beside the table, with one bar for each row. */
  bars?: Bar[]
}

/** Leaves out each column that would hold only blanks and zeros. */
export function sheetTable<Row>(rows: Row[], columns: Column<Row>[]): SheetTable {
  const shown = columns.filter(({ keepIfEmpty, cell }) => keepIfEmpty || rows.some(cell))
  return {
    columns: shown.map(({ heading, numeric = false }) => ({ heading, numeric })),
    rows: rows.map((row) => shown.map(({ cell }) => cell(row))),
    avatars: rows.map((row) => shown.map(({ avatar }) => avatar?.(row))),
  }
}

export function barsOf<Row extends { place: number | null }>(
  rows: Row[],
  valueOf: (row: Row) => number,
): Bar[] {
  const max = Math.max(1, ...rows.map(valueOf))
  return rows.map((row) => ({
    percent: (valueOf(row) / max) * 100,
    isWinner: row.place === 1 && valueOf(row) > 0,
  }))
}

const MAX_FULL_SIZE_ROWS = 24

/** Standings too long for a page, of which only the top places are set large. */
export function isCrowd({ bars }: Pick<SheetTable, 'bars'>): boolean {
  return bars !== undefined && bars.length > MAX_FULL_SIZE_ROWS
}
