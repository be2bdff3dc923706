import { msg } from '@lingui/core/macro'
import type { ColumnRole } from '../../../model/packs/pack-preview'
import type { PackKind } from '../../../model/packs/packs'
import { listOf, type Text } from '../../../model/text/message'
import { excerpt } from '../../../model/text/text'

export const MAX_COLUMNS = 100

/** A row with at least one filled cell. */
export interface Row {
  line: number
  cells: string[]
  /** As it was written, with its quotes and separators. */
  source: string
  /** It had a bullet or a number. */
  marked?: boolean
  category?: string
  /** Why a cell cannot be used, by column. */
  problems?: (Text | false)[]
}

/** What every format is turned into: a text file, a sheet, or one list in JSON. */
export interface List {
  name: string
  rows: Row[]
  isTable?: boolean
  /** Set for JSON and Anki, which name their columns and have no titles or sections. */
  keys?: string[]
  /** Set where what each column holds is known already. */
  roles?: ColumnRole[]
  packName?: string
  kind?: PackKind
  eitherKind?: boolean
  separator?: string
  note?: Text
  doubt?: Text
}

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean)
export const isWide = (row: Row): boolean => filled(row).length > 1

/** Text from the file, short and safe enough for a message or a terminal. */
export function shown(text: string): string {
  return excerpt(text.slice(0, 200).replace(/\s+/g, ' '), 40).replace(/[\p{Cc}\p{Cs}]/gu, '\ufffd')
}

export const quoted = (texts: string[]): Text =>
  listOf(texts.slice(0, 30).map((text) => msg`“${{ text: shown(text) }}”`))
