import { isMarkedAsTitle } from '../../../model/text/pasted-text'
import { count } from '../../../model/util/lists'
import { isSentence } from './columns'
import { headingRole, languageHeading, namesPartner, namesWords } from './headings'
import { filled, isWide, MAX_COLUMNS, type Row } from './rows'

// Which rows are not entries: titles, the header, and headings such as “Animals” above “cat”.

const MAX_TITLE_ROWS = 10
/** How programs name columns: “artist_word”, “spyWord”, “Spy Word” or “Column1”. */
const COLUMN_NAME = /\p{L}_[\p{L}\d]|^\p{Ll}{2,}\p{Lu}\p{Ll}|^[Cc]olumn ?\d$|\S [Ww]ord$/u

type Test = (row: Row) => boolean
/** `start` counts the titles. A header that `isDoubtful` may be an entry. */
type Top = { start: number; header?: Row; isDoubtful?: boolean }

const cellsOf = (row: Row): string[] => filled(row).slice(0, MAX_COLUMNS)
export const followsGap = (row?: Row, above?: Row): boolean =>
  (row?.line ?? 0) > (above?.line ?? -1) + 1
export const isMarked: Test = (row) => !row.marked && isMarkedAsTitle(row.source)
/** An export puts its entries in quotes, so that none is taken for a heading. */
const isLone: Test = (row) => !row.marked && !isWide(row) && !row.source.startsWith('"')
const isPhrase: Test = (row) => row.source.includes(' ')
const isCapitalised: Test = (row) => cellsOf(row).every((cell) => /^\P{L}*\p{Lu}/u.test(cell))
const isInCapitals: Test = (row) => isLone(row) && isCapitalised(row) && !/\p{Ll}/u.test(row.source)
const namesTheWord: Test = (row) => cellsOf(row).map(headingRole).some(namesWords)
const namesPair: Test = (row) => namesTheWord(row) && row.cells.map(headingRole).some(namesPartner)
const isNamed: Test = (row) =>
  (namesTheWord(row) && !isSentence(row.cells[1])) ||
  cellsOf(row).filter((cell) => headingRole(cell) ?? languageHeading(cell)).length > 1 ||
  cellsOf(row).every((cell) => (isWide(row) ? COLUMN_NAME : /^\w+_\w+$/).test(cell))

/** What sets a first row apart, where no row below it is the same. */
const ODDITIES: Test[] = [
  isLone,
  (row) => isWide(row) && row.cells.some(headingRole),
  (row) => isWide(row) && isCapitalised(row),
  (row) => isWide(row) && !isSentence(row.cells[1], row.cells[0]),
  (row) => !row.marked && / .*\b(words|list|locations|pack)\b|^words? /i.test(row.source),
]

/** Headings are ordinary words too, so a header is sure only where all above it look like titles. */
export function namedHeader(rows: Row[], isTable = false): Top | undefined {
  const top = rows.slice(0, MAX_TITLE_ROWS + 1)
  const lone = top.filter((row, at) => !isWide(row) && top.slice(1, at).every(isPhrase))
  const named = [...top.filter(isWide).slice(0, 2), ...lone].find(isNamed)
  const isOneColumn = isTable && !top.some(isWide) && headingRole(top[0]?.cells[0])
  const header = top.find(namesPair) ?? named ?? (isOneColumn && top[0])
  if (!header) return undefined
  const start = top.indexOf(header)
  const isTitle: Test = (row) => isMarked(row) || (!isWide(row) && (isTable || isWide(header)))
  const isUnderTitles = followsGap(header, top[start - 1]) || top.slice(0, start).every(isTitle)
  const isRepeated = !namesTheWord(header) && rows.slice(start + 1, start + 2).some(isNamed)
  return { start, header, isDoubtful: !namesPair(header) && (!isUnderTitles || isRepeated) }
}

/** A title shows by its marks, or stands apart from bullets or a table. An odd row is asked about. */
export function unnamedHeader(rows: Row[], wanted?: boolean): Top {
  const table = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex(isWide)
  const isTitled = rows.slice(0, 1).some((row) => isLone(row) && (isMarked(row) || rows[1]?.marked))
  const start = table > 0 && followsGap(rows[table], rows[table - 1]) ? table : Number(isTitled)
  const [row, ...below] = rows.slice(start, start + 50)
  if (!row || wanted) return row?.marked ? { start: 0, header: rows[0] } : { start, header: row }
  const isOdd = below.length > 1 && ODDITIES.some((test) => test(row) && !below.some(test))
  const isApart = isLone(row) && followsGap(below[0], row) && !followsGap(below[1], below[0])
  const isDoubtful = isOdd || (isApart && isPhrase(row))
  return { start, header: isDoubtful ? row : undefined, isDoubtful }
}

/** The first line of each block, where all of them could be headings. */
export function blockHeads(rows: Row[]): Row[] {
  const heads = rows.filter((row, at) => followsGap(row, rows[at - 1]))
  return heads.length > 1 && heads.every(isLone) && rows.length >= heads.length * 2.5 ? heads : []
}

/** The rows that are marked as headings, or are written unlike the words under them. */
export function sectionHeadings(rows: Row[], byBlocks = false): Set<Row> {
  const blocks = blockHeads(rows)
  const isUnlike = (heads: Row[]): boolean =>
    heads.length > 1 && heads[0] === rows[0] && rows.length >= heads.length * 3
  const standOut = blocks.every(isCapitalised) && count(rows, isCapitalised) === blocks.length
  const unlike = [rows.filter(isLone), rows.filter(isInCapitals)].find(isUnlike)
  return new Set([...rows.filter(isMarked), ...(unlike ?? (byBlocks || standOut ? blocks : []))])
}
