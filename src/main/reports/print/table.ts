import { msg } from '@lingui/core/macro'
import type { Drawing } from '../../../model/game/drawing'
import type { Avatar } from '../../../model/people/avatar'
import type { Text } from '../../../model/text/message'

type Cell = Text | number | null

interface Column<Row> {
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
  /** A round's heading, above the columns' own. */
  lead?: { name: Text; verdict: Text; flags: Text[]; summary: Text }
  /** Lines that run across the table, below its rows. */
  notes?: { title: Text; text: Text }[]
  drawing?: Drawing | null
}

/** Some standings, or a game with its rounds. */
export interface SheetSection {
  title: Text
  verdict?: Text
  note: Text
  standings: SheetTable | null
  /** It may run on to another page. Others are kept together, unless they are a crowd's. */
  mayBreak?: boolean
  sharedPoints?: Text | null
  rounds?: SheetTable[]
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

/** A table that begins with each row's place, and ends with a bar for its `valueOf`. */
export function rankingTable<Row extends { place: number | null }>(
  rows: Row[],
  valueOf: (row: Row) => number,
  columns: Column<Row>[],
): SheetTable {
  const max = Math.max(1, ...rows.map(valueOf))
  const bars = rows.map((row) => ({
    percent: (valueOf(row) / max) * 100,
    isWinner: row.place === 1 && valueOf(row) > 0,
  }))
  const place: Column<Row> = { heading: msg`Place`, cell: (row) => row.place, numeric: true }
  return { ...sheetTable(rows, [place, ...columns]), bars }
}

const MAX_FULL_SIZE_ROWS = 24

/** Standings too long for a page, of which only the top places are set large. */
export function isCrowd(table: Pick<SheetTable, 'bars'> | null): boolean {
  return (table?.bars?.length ?? 0) > MAX_FULL_SIZE_ROWS
}
