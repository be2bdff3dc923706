import type { Text } from '../../../model/text/message'
import type { PackKind } from '../../../model/packs/packs'
import { excerpt } from '../../../model/text/text'

/** A row with at least one filled cell. */
export interface Row {
  line: number
  cells: string[]
  /** As it was written, with its quotes and separators. */
  source: string
  /** It had a bullet or a number. */
  marked?: boolean
  /** Why a cell cannot be used, by column. */
  problems?: (Text | undefined)[]
}

/** What every format is turned into: a text file, a sheet, or one list in JSON. */
export interface List {
  name: string
  rows: Row[]
  /** It comes from a spreadsheet, and so is likelier to have a header. */
  isTable?: boolean
  /** Set for JSON, which has no titles or sections. Its objects' keys head the columns. */
  keys?: string[]
  /** A sheet that is hidden, or holds notes. */
  unlikely?: boolean
  kind?: PackKind
  eitherKind?: boolean
  /** It is all of the other lists in one. */
  merged?: boolean
}

export function filled({ cells }: Row): string[] {
  return cells.filter(Boolean)
}

export function followsGap(row: Row, above?: Row): boolean {
  return !above || row.line > above.line + 1
}

/** Text from the file, short and safe enough for a message or a terminal. */
export function shown(text: string): string {
  return excerpt(text.slice(0, 200).replace(/\s+/g, ' '), 40).replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd')
}
