import { msg } from '@lingui/core/macro'
import { range } from '../../../model/util/lists'
import { listOf, sentences, type Text } from '../../../model/text/message'
import type { PackPreview, ReadingChoices } from '../../../model/packs/pack-preview'
import type { PackEntry, PackKind } from '../../../model/packs/packs'
import { chosenColumns, columnLetter, guessColumns } from './columns'
import { toEntries } from './entries'
import { findHeader, isDoubtfulHeader, mayStartWithTitle, startsWithTitle } from './header'
import { headingRole } from './headings'
import { filled, shown, type List, type Row } from './rows'
import { blockHeads, sectionHeadings } from './sections'

const MAX_COLUMNS = 100
const ROWS_SHOWN = 6
const HEADER_OR_ENTRY = msg`It could be a header or an entry. Choose which, or add the first line “word” if it is an entry.`

type Reading = Pick<
  PackPreview<Text>,
  'entries' | 'skipped' | 'notes' | 'doubt' | 'kind' | 'rows' | 'columns' | 'header'
>

/** Splits the rows into titles, a header and the rest. */
function layoutOf(list: List, wanted?: boolean): { titles: Row[]; header?: Row; body: Row[] } {
  const { rows, keys } = list
  const isColumn = keys && rows.every(({ cells }) => cells.length < 2)
  if (keys?.length || wanted === false || (isColumn && !wanted)) return { titles: [], body: rows }
  const found = findHeader(list)
  const start = found >= 0 ? found : Number(!keys && startsWithTitle(rows))
  // Above bullets, the heading that the host means is the title.
  const isTitled = start > 0 && rows[start]?.marked
  const header = found >= 0 || (wanted && !isTitled) ? rows[start] : undefined
  return { titles: rows.slice(0, start), header, body: rows.slice(header ? start + 1 : start) }
}

/** “teapot, piñata, ice cream” on one line is a list, and not a row of columns. */
function asOneLineList({ isTable, keys }: List, [row, ...others]: Row[]): Row[] | undefined {
  const cells = row && !keys && others.length === 0 ? filled(row) : []
  if (!row || cells.length < (isTable || /: |：/.test(row.source) ? 3 : 2)) return undefined
  return cells.map((cell) => ({ line: row.line, cells: [cell], source: `"${cell}"` }))
}

/** Other lists head their decoys “partner” too, so only the header that Parlour writes marks code pairs. */
function impliedKind(headings: string[], entries: PackEntry[]): PackKind | null {
  if (entries.some(({ jobs }) => jobs)) return 'locations'
  return headings.slice(0, 3).join() === 'word,partner,translation' ? 'pairs' : null
}

/** Turns the rows of any format into entries. */
export function readList(list: List, choices: ReadingChoices): Reading {
  const { titles, header, body: below } = layoutOf(list, choices.header)
  const headings = header?.cells ?? list.keys ?? []
  const oneLine =
    headings.length < 2 && !choices.columns && !choices.separator && asOneLineList(list, below)
  const body = oneLine || below
  const hasNoSections = choices.header === false || list.keys || oneLine
  const heads = hasNoSections || headings.some(headingRole) ? [] : blockHeads(list.rows)
  const sections = new Set([
    ...(hasNoSections ? [] : sectionHeadings(header ? body : [...titles, ...body])),
    ...(choices.header ? heads : []),
  ])
  const entryRows = body.filter((row) => !sections.has(row))

  const widest = entryRows.reduce(
    (max, { cells }) => Math.max(max, cells.findLastIndex(Boolean) + 1),
    1,
  )
  const width = Math.min(MAX_COLUMNS, headings.length > 1 ? headings.length : widest)
  const labels = range(width).map((column) => headings[column] || columnLetter(column))
  const isHeadedAsPlaces = headings.some((heading) => headingRole(heading) === 'location')
  const kind = choices.kind ?? list.kind ?? (isHeadedAsPlaces ? 'locations' : null)
  const { roles, doubt: columnDoubt } = choices.columns
    ? chosenColumns(labels, choices.columns)
    : guessColumns(headings, entryRows, width, {
        places: kind === 'locations',
        keyed: list.keys !== undefined,
      })

  const headerDoubt = header && !choices.header && isDoubtfulHeader(header, titles, list.isTable)
  const doubt = headerDoubt ? HEADER_OR_ENTRY : columnDoubt

  // With no header, a cell past those that are read means that a comma has split an entry.
  const readWidth =
    headings.length > 1 || choices.columns || doubt
      ? width
      : Math.max(2, roles.findLastIndex((role) => role !== 'unused') + 1)
  const read = toEntries(body, roles, (row) => {
    if (sections.has(row)) return msg`A heading or a comment.`
    if (headings.length > 1 && row.source === header?.source) return msg`The header again.`
    const surplus = row.cells.slice(readWidth).some((cell) => /\D/.test(cell))
    return surplus
      ? msg`More cells than the table has columns. Put quotes round text with a comma.`
      : undefined
  })

  const first = header ?? entryRows[0]
  const top = header ?? (choices.header ? titles.at(-1) : undefined)
  const quoted = (wanted: (column: number) => boolean): Text[] =>
    range(width)
      .filter(wanted)
      .slice(0, 30)
      .map((column) => msg`“${{ text: shown(labels[column] ?? '') }}”`)
  const unused = quoted(
    (column) => roles[column] === 'unused' && entryRows.some(({ cells }) => cells[column]),
  )
  const decoys = quoted(
    (column) =>
      roles[column] === 'decoy' && !choices.columns && !headingRole(headings[column] ?? ''),
  )
  const [unpaired] =
    roles.includes('decoy') && !list.isTable && !list.keys
      ? read.entries.filter(({ decoy }) => !decoy)
      : []
  const notes = [
    ...titles.map(
      ({ line, source }) =>
        msg`Line ${line} (“${{ text: shown(source) }}”) was read as a title, not an entry.`,
    ),
    header &&
      msg`Line ${{ line: header.line }} (“${{ text: shown(header.source) }}”) was read as the header.`,
    !header &&
      titles.length === 0 &&
      !list.keys &&
      (width > 1 || mayStartWithTitle(body)) &&
      msg`Line ${{ line: first?.line ?? 1 }} was read as an entry, and not a title or a header.`,
    heads.length > 0 &&
      sections.size === 0 &&
      msg`The first line of each block, such as “${{ text: shown(heads[0]?.source ?? '') }}”, was read as an entry. If they are headings, choose that the first row is a heading.`,
    decoys.length > 0 && msg`Column ${{ column: listOf(decoys) }} was read as decoys.`,
    unpaired && msg`Not every line was split into a pair: see “${{ text: shown(unpaired.text) }}”.`,
    unused.length > 0 && msg`These columns were not read: ${{ columns: listOf(unused) }}.`,
  ]
  return {
    ...read,
    notes: notes.filter((note) => typeof note === 'object'),
    doubt:
      doubt && first
        ? sentences(
            msg`Line ${{ line: first.line }} (“${{ text: shown(first.source) }}”) is unclear.`,
            doubt,
          )
        : null,
    kind: kind ?? impliedKind(headings, read.entries),
    rows: [...(top ? [top] : []), ...entryRows.slice(0, ROWS_SHOWN)].map(({ line, cells }) => ({
      line,
      cells: cells.slice(0, width).map(shown),
    })),
    columns: labels.map((label, column) => ({
      label: shown(label),
      role: roles[column] ?? 'unused',
    })),
    header: list.keys?.length ? null : top !== undefined,
  }
}
