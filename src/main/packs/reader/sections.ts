import { isMarkedAsTitle } from '../../../model/text/pasted-text'
import { count } from '../../../model/util/lists'
import { isTooLong } from '../words'
import { followsGap, isWide, type Row } from './rows'

// Lines that head a part of a list, such as “Animals” above “cat” and “dog”.

const TITLE_MARKS = /^[#*_=【[\s-]+|^.、|[*_=】\]:：\s-]+$/g
const COMMENT = /^\/\/|^# +(\p{Ll}|(\S+ ){3})/u

const nameOf = ({ cells }: Row): string => cells.join('').slice(0, 300).replace(TITLE_MARKS, '')
/** An export puts its entries in quotes, so that none is taken for a heading. */
export const isLone = (row: Row): boolean =>
  !row.marked && !isWide(row) && !row.source.startsWith('"')
const isInCapitals = (row: Row): boolean =>
  isLone(row) && /^\P{Ll}*$/u.test(row.source) && /\p{Lu}/u.test(row.source)

/** The first line of each block, where all of them could be headings. */
export function blockHeads(rows: Row[]): Row[] {
  const heads = rows.filter((row, at) => followsGap(row, rows[at - 1]))
  return heads.length > 1 && heads.every(isLone) && rows.length >= heads.length * 2.5 ? heads : []
}

/** The rows that are marked as headings, or are written unlike the words under them. */
export function sectionHeadings(rows: Row[], byBlocks = false): Set<Row> {
  const blocks = blockHeads(rows)
  const isCapitalised = ({ source }: Row): boolean => /^\P{L}*\p{Lu}/u.test(source)
  const blocksStandOut =
    blocks.length > 0 &&
    blocks.every(isCapitalised) &&
    (count(rows, isCapitalised) - blocks.length) * 5 <= rows.length
  const unlike = [isLone, isInCapitals].find((isHead) => {
    const isAboveWords = (row: Row, at: number): boolean =>
      !isHead(row) || rows.slice(at + 1, at + 3).filter((each) => !isHead(each)).length === 2
    return rows[0] && isHead(rows[0]) && rows.every(isAboveWords) && count(rows, isHead) > 1
  })
  const marked = rows.filter((row) => !row.marked && isMarkedAsTitle(row.source))
  return new Set([
    ...marked,
    ...(unlike ? rows.filter(unlike) : byBlocks || blocksStandOut ? blocks : []),
  ])
}

/** One heading is a title, but two or more are the categories of the rows under them. */
export function withGroups(rows: Row[], sections: Set<Row>): Row[] {
  const named = new Set(
    [...sections].filter((row) => !COMMENT.test(row.source) && !isTooLong(nameOf(row))),
  )
  if (named.size < 2) return rows
  let group: string | undefined
  return rows.map((row) => {
    if (named.has(row)) group = nameOf(row)
    return sections.has(row) ? row : { ...row, group }
  })
}

/** Makes one row of each place and the bullets under it, where two or more places have some. */
export function withBulletsAsJobs(rows: Row[]): Row[] | undefined {
  const withBullets = rows.filter((row, at) => !row.marked && rows[at + 1]?.marked)
  if (withBullets.length < 2 || rows[0]?.marked || rows.some(isWide)) return undefined
  const places: Row[] = []
  for (const row of rows) {
    if (row.marked) places.at(-1)?.cells.push(row.source)
    else places.push({ line: row.line, cells: [nameOf(row)], source: nameOf(row) })
  }
  return places
}
