import { msg } from '@lingui/core/macro'
import type { PackPreview, ReadingChoices } from '../../../model/packs/pack-preview'
import { listOf, sentences, type Text } from '../../../model/text/message'
import { range } from '../../../model/util/lists'
import { chosenColumns, columnLetter, guessColumns } from './columns'
import { toEntries } from './entries'
import { headingRole } from './headings'
import { layoutOf } from './layout'
import { filled, shown, type List, type Row } from './rows'
import { blockHeads, withBulletsAsJobs } from './sections'

const MAX_COLUMNS = 100
const ROWS_SHOWN = 6
const HEADER_OR_ENTRY = msg`It could be a header or an entry. Choose which, or add the first line “word” if it is an entry.`
const SURPLUS = msg`More cells than the table has columns. Put quotes round text with a comma.`

type Reading = Pick<
  PackPreview<Text>,
  'entries' | 'skipped' | 'notes' | 'warning' | 'doubt' | 'kind' | 'rows' | 'columns' | 'header'
>

/** “teapot, piñata, ice cream” on one line is a list, and not a row of columns. */
function asOneLineList({ isTable, keys }: List, [row, ...others]: Row[]): Row[] | undefined {
  if (!row || keys || others.length > 0 || filled(row).length < (isTable ? 3 : 2)) return undefined
  return filled(row).map((cell) => ({ line: row.line, cells: [cell], source: `"${cell}"` }))
}

/** Turns the rows of any format into entries. */
export function readList(list: List, choices: ReadingChoices): Reading {
  const places = choices.kind === 'locations' && !choices.header && withBulletsAsJobs(list.rows)
  const {
    titles,
    header,
    isDoubtful,
    sections,
    body: below,
  } = places ? layoutOf({ ...list, rows: places }, false) : layoutOf(list, choices.header)
  const headings = header?.cells ?? list.keys ?? []
  const hasColumns = headings.length > 1 || choices.columns
  const body = (!hasColumns && !choices.separator && asOneLineList(list, below)) || below
  const rows = body.filter((row) => !sections.has(row))

  const widest = rows.reduce((max, { cells }) => Math.max(max, cells.findLastIndex(Boolean) + 1), 1)
  const width = Math.min(MAX_COLUMNS, headings.length > 1 ? headings.length : widest)
  const labels = range(width).map((column) => headings[column] || columnLetter(column))
  const isHeadedAsPlaces = headings.some((heading) => headingRole(heading) === 'location')
  const kind = choices.kind ?? list.kind ?? (isHeadedAsPlaces ? 'locations' : undefined)
  const { roles, doubt: columnDoubt } = choices.columns
    ? chosenColumns(labels, choices.columns)
    : guessColumns(headings, { ...list, rows, kind }, width)
  const doubt = isDoubtful ? HEADER_OR_ENTRY : columnDoubt

  // With no header, a cell past those that are read means that a comma has split an entry.
  const used = Math.max(2, roles.findLastIndex((role) => role !== 'unused') + 1)
  const read = toEntries(body, roles, (row) => {
    if (sections.has(row)) return msg`A heading or a comment.`
    if (headings.length > 1 && row.source === header?.source) return msg`The header again.`
    const surplus = row.cells.slice(hasColumns || doubt ? width : used)
    return surplus.some((cell) => /\D/.test(cell)) ? SURPLUS : undefined
  })

  const { line = 1, source = '' } = header ?? rows[0] ?? {}
  const text = shown(source)
  const unused = labels
    .filter((_, at) => roles[at] === 'unused' && rows.some(({ cells }) => cells[at]))
    .map((label) => msg`“${{ text: shown(label) }}”`)
  const isTyped = !list.isTable && !list.keys
  const unpaired = isTyped && roles.includes('decoy') && read.entries.find(({ decoy }) => !decoy)
  const notes = [
    places &&
      msg`The bullets were read as the jobs of the place above them. If they are the places, choose that the first row is a heading.`,
    ...titles.map(
      ({ line, source }) =>
        msg`Line ${line} (“${{ text: shown(source) }}”) was read as a title, not an entry.`,
    ),
    header && msg`Line ${line} (“${text}”) was read as the header.`,
    headings.length === 0 &&
      width > 1 &&
      msg`Line ${line} was read as an entry, and not a title or a header.`,
    !header &&
      !list.keys &&
      sections.size === 0 &&
      blockHeads(body).length > 0 &&
      msg`The first line of each block, such as “${text}”, was read as an entry. If they are headings, choose that the first row is a heading.`,
    unpaired && msg`Not every line was split into a pair: see “${{ text: shown(unpaired.text) }}”.`,
    unused.length > 0 &&
      msg`These columns were not read: ${{ columns: listOf(unused.slice(0, 30)) }}.`,
  ]
  // Other lists head their decoys “partner” too, so only the header that Parlour writes marks code pairs.
  const arePairs = headings.slice(0, 3).join() === 'word,partner,translation'
  const top = header ?? (choices.header ? list.rows[0] : undefined)
  return {
    ...read,
    notes: notes.filter((note) => typeof note === 'object'),
    doubt: doubt ? sentences(msg`Line ${line} (“${text}”) is unclear.`, doubt) : null,
    kind: kind ?? (read.entries.some(({ jobs }) => jobs) ? 'locations' : arePairs ? 'pairs' : null),
    rows: [...(top ? [top] : []), ...rows.slice(0, ROWS_SHOWN)].map((row) => ({
      line: row.line,
      cells: row.cells.slice(0, width).map(shown),
    })),
    columns: roles.map((role, at) => ({ label: shown(labels[at] ?? ''), role })),
    header: list.keys?.length ? null : top !== undefined,
  }
}
