import { isMarkedAsTitle } from '../../../model/text/pasted-text'
import { findHeader, MAX_TITLE_ROWS } from './header'
import { followsGap, isWide, type List, type Row } from './rows'
import { isLone, sectionHeadings, withGroups } from './sections'

interface Layout {
  titles: Row[]
  header?: Row
  /** The header may be an entry. */
  isDoubtful?: boolean
  body: Row[]
  /** Those rows of the body that are headings or comments. */
  sections: Set<Row>
}

/** With no header, titles show by their marks, or by standing apart from bullets or a table. */
function countTitles(rows: Row[]): number {
  const [first, second] = rows
  if (first && isLone(first) && (isMarkedAsTitle(first.source) || second?.marked)) return 1
  const start = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex(isWide)
  const table = rows[start]
  return table && followsGap(table, rows[start - 1]) ? start : 0
}

/** A phrase that speaks of the list, or stands apart in a list that is not double-spaced. */
function possibleTitle([first, ...rest]: Row[]): Row | undefined {
  const [second, third] = rest
  if (!first?.source.includes(' ') || !second || !isLone(first)) return undefined
  const isApart = followsGap(second, first) && !(third && followsGap(third, second))
  return isApart || rest.every(isWide) || /\b(words|list|locations)\b/i.test(first.source)
    ? first
    : undefined
}

/** `wanted` is the host's answer to whether the first row is a heading. */
export function layoutOf(list: List, wanted?: boolean): Layout {
  const { rows, keys } = list
  const isBareColumn = keys && !wanted && !rows.some(isWide)
  if (keys?.length || isBareColumn || wanted === false)
    return { titles: [], body: rows, sections: new Set() }
  const { sure, doubtful } = findHeader(list)
  const [opening, another] = sure || keys ? [] : sectionHeadings(rows, wanted)
  const hasTitle = !keys && !(another && opening === rows[0])
  const start = hasTitle ? countTitles(rows) : 0
  // Above bullets or sections, the heading that the host means is not one of a column.
  const chosen = wanted && (hasTitle || keys) && !(start > 0 && rows[start]?.marked) && rows[start]
  const unsure = doubtful ?? (hasTitle && start === 0 ? possibleTitle(rows) : undefined)
  const header = sure ?? unsure ?? (chosen || undefined)
  const titles = rows.slice(0, header ? rows.indexOf(header) : start)
  const body = rows.slice(titles.length + (header ? 1 : 0))
  const sections = keys ? new Set<Row>() : sectionHeadings(body, wanted && !header)
  return {
    titles,
    header,
    isDoubtful: header && !sure && !wanted,
    body: withGroups(body, sections),
    sections,
  }
}
