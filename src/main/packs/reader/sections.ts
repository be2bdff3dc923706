import { isMarkedAsTitle } from '../../../model/text/pasted-text'
import { filled, followsGap, type Row } from './rows'

// Lines that head a part of a list, such as “Animals” above “cat” and “dog”.

const TITLE_MARKS = /^[#*_=【[\s-]+|[*_=】\]:：\s-]+$/g

function styleOf({ source }: Row): string {
  const [isUpper, isLower] = [/\p{Lu}/u.test(source), /\p{Ll}/u.test(source)]
  return isUpper && !isLower ? 'upper' : /^\P{L}*\p{Lu}/u.test(source) ? 'capital' : 'plain'
}

const isLone = (row: Row): boolean => !row.marked && filled(row).length === 1

/** Headings in a list with no empty lines: rows like the first, each above two or more unlike it. */
function unspacedHeadings(rows: Row[]): Row[] {
  const forms = rows.map((row) =>
    [styleOf(row) === 'upper', row.marked, filled(row).length > 1].join(),
  )
  const isHead = forms.map((form) => form === forms[0])
  const heads = rows.filter((_, index) => isHead[index])
  const areSpread = isHead.every(
    (head, at) => !head || (isHead[at + 1] === false && isHead[at + 2] === false),
  )
  return heads.length > 1 && areSpread && heads.every(isLone) ? heads : []
}

/** The rows that are marked as headings, or that begin every block and are written unlike the rest. */
export function sectionHeadings(rows: Row[]): Set<Row> {
  const formOf = (row: Row): string => [styleOf(row), row.marked, filled(row).length > 1].join()
  const heads = rows.filter((row, index) => followsGap(row, rows[index - 1]))
  const headForms = new Set(heads.map(formOf))
  const alike = rows.filter((row) => headForms.has(formOf(row))).length - heads.length
  const items = rows.length - heads.length
  const headed =
    heads.length > 1 && heads.every(isLone) && items >= heads.length && alike * 5 <= items
  const marked = rows.filter((row) => !row.marked && isMarkedAsTitle(row.source))
  return new Set([...marked, ...(headed ? heads : unspacedHeadings(rows))])
}

/** The first line of each block, where all of them could be headings. Only the host can tell. */
export function blockHeads(rows: Row[]): Row[] {
  const heads = rows.filter((row, index) => followsGap(row, rows[index - 1]))
  return heads.length > 1 && heads.every(isLone) && rows.length >= heads.length * 3 ? heads : []
}

/** Makes one row of each place and the bullets under it, where two or more places have some. */
export function withBulletsAsJobs(rows: Row[]): Row[] | undefined {
  const withBullets = rows.filter((row, index) => !row.marked && rows[index + 1]?.marked)
  if (withBullets.length < 2 || rows[0]?.marked || rows.some((row) => filled(row).length > 1))
    return
  const places: Row[] = []
  for (const { line, source, marked } of rows) {
    const name = source.replace(TITLE_MARKS, '')
    if (marked) places.at(-1)?.cells.push(source)
    else places.push({ line, cells: [name], source: name })
  }
  return places
}
