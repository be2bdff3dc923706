import { msg } from '@lingui/core/macro'
import { strFromU8, unzipSync } from 'fflate'
import readSheets, { type Row as SheetRow } from 'read-excel-file/node'
import { Problem } from '../../problem'
import { unguardFormula } from '../formula-guard'
import { MEGABYTE, PACK_LIMITS } from '../words'
import { namedHeader } from './layout'
import type { List, Row } from './rows'

const INDEX = 'xl/workbook.xml'
const NOTES_SHEET = /^(read ?me|notes?|about|info|instructions|help|rules|cover)$/i
const ERROR_OR_BARE_FORMULA = /\st="e"|<\/(?:\w+:)?f>(?:<(?:\w+:)?v ?\/>|<v><\/v>)?<\/(?:\w+:)?c>/
const DATE_CELL = msg`The spreadsheet holds this as a date. Format the cell as text and retype it.`
const EMPTIED_CELLS = msg`Some cells hold a spreadsheet error, or a formula with no saved result. They were read as empty.`
const TOO_LARGE = msg`The workbook unpacks to more than ${{ limit: PACK_LIMITS.unpackedBytes / MEGABYTE }} MB, perhaps of empty formatted rows. Copy the words to a new workbook, or save them as CSV.`
const OTHER_ZIP = msg`This is a zip archive, not an .xlsx workbook. Unpack it and import the list inside.`
const DAMAGED = msg`The workbook is damaged or incomplete. Open it in a spreadsheet and save it again as .xlsx or CSV.`

/** What the library does not say: which sheets are hidden, and that it has emptied some cells. */
function inspect(bytes: Uint8Array): { hidden: boolean[]; note: List['note'] } {
  let size = 0
  const { [INDEX]: index, ...sheets } = unzipSync(bytes, {
    filter({ name, originalSize }) {
      size += originalSize
      if (size > PACK_LIMITS.unpackedBytes) throw new Problem(TOO_LARGE)
      return name === INDEX || /sheet\d*\.xml$/.test(name)
    },
  })
  if (!index) throw new Problem(OTHER_ZIP)
  const tags = strFromU8(index).match(/<(?:\w+:)?sheet\s[^<]*/g) ?? []
  const hidden = tags.map((tag) => /\sstate=.(very)?hidden/i.test(tag))
  const isEmptied = Object.values(sheets).some((xml) => ERROR_OR_BARE_FORMULA.test(strFromU8(xml)))
  return { hidden, note: isEmptied ? EMPTIED_CELLS : undefined }
}

function textOf(value: SheetRow[number]): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '?'
  // Spreadsheets show 15 digits, which hides the noise in 0.1 + 0.2.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)))
  return unguardFormula(String(value ?? ''))
}

function toRow(values: SheetRow, index: number): Row {
  const cells = values.map(textOf)
  const problems = values.map((value) => value instanceof Date && DATE_CELL)
  return { line: index + 1, cells, source: cells.filter(Boolean).join(', '), problems }
}

/** A workbook's sheets that hold anything: those with a header first, hidden ones and notes last. */
export async function workbookLists(bytes: Uint8Array): Promise<List[]> {
  try {
    const { hidden, note } = inspect(bytes)
    const sheets = (await readSheets(Buffer.from(bytes))).map(({ sheet: name, data }, index) => {
      const rows = data.map(toRow).filter((row) => row.source !== '')
      const rank = hidden[index] || NOTES_SHEET.test(name) ? 2 : namedHeader(rows, true) ? 0 : 1
      return { name, rows, note, isTable: true, rank }
    })
    return sheets.filter(({ rows }) => rows.length > 0).sort((one, other) => one.rank - other.rank)
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(DAMAGED)
  }
}
