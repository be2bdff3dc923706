import type { PackKind } from '../../../model/packs/packs'
import type { Text } from '../../../model/text/message'
import { excerpt } from '../../../model/text/text'

/** A row with at least one filled cell. */
export interface Row {
  line: number
  cells: string[]
  /** As it was written, with its quotes and separators. */
  source: string
  /** It had a bullet or a number. */
  marked?: boolean
  /** The section heading or JSON key that it is listed under. */
  group?: string
  /** Why a cell cannot be used, by column. */
  problems?: (Text | undefined)[]
}

/** What every format is turned into: a text file, a sheet, or one list in JSON. */
export interface List {
  name: string
  rows: Row[]
  /** It comes from a spreadsheet, and so is likelier to have a header. */
  isTable?: boolean
  /** Set for JSON and Anki, which name their columns and have no titles or sections. */
  keys?: string[]
  areFlashcards?: boolean
  /** The pack's name, where the file gives one. */
  title?: string
  kind?: PackKind
  eitherKind?: boolean
  /** It is all of the other lists in one. */
  merged?: boolean
  separator?: string
  note?: Text
  doubt?: Text
}

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean)

export const isWide = (row: Row): boolean => filled(row).length > 1

export const followsGap = (row: Row, above?: Row): boolean => !above || row.line > above.line + 1

/** Text from the file, short and safe enough for a message or a terminal. */
export function shown(text: string): string {
  return excerpt(text.slice(0, 200).replace(/\s+/g, ' '), 40).replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd')
}
