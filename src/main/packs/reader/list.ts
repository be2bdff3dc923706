import { msg } from '@lingui/core/macro'
import { levelNamed } from '../../../model/packs/entry-details'
import type { PackPreview, ReadingChoices } from '../../../model/packs/pack-preview'
import { sentences, type Text } from '../../../model/text/message'
import { count, range } from '../../../model/util/lists'
import { answerKindNamed } from '../answer-kinds'
import { chosenColumns, columnLetter, guessColumns } from './columns'
import { toEntries } from './entries'
import { headingRole } from './headings'
import { blockHeads, namedHeader, sectionHeadings, unnamedHeader } from './layout'
import { filled, isWide, MAX_COLUMNS, quoted, shown, type List, type Row } from './rows'

const ROWS_SHOWN = 6
const HEADER_OR_ENTRY = msg`It could be a header or an entry. Choose which, or add the first line “word” if it is an entry.`
const SURPLUS = msg`More cells than the table has columns. Put quotes round text with a comma.`
const BLOCKS = msg`The first line of each block was read as an entry. If they are headings, choose that the first row is a heading.`
const ODD_LEVELS = msg`A level is “easy”, “usual” or “hard”. Words with any other were read without one.`
const ODD_ANSWERS = msg`An answer is a “number”, a “person” or “words”. For any other, Parlour went by the questions.`

type OfRows = 'entries' | 'skipped' | 'notes' | 'doubt' | 'kind' | 'rows' | 'columns' | 'header'

/** “teapot, piñata, ice cream” on one line is a list, and not a row of columns. */
function asOneLineList({ isTable, keys }: List, [row, ...others]: Row[]): Row[] | undefined {
  if (!row || keys || others.length > 0 || filled(row).length < (isTable ? 3 : 2)) return undefined
  return filled(row).map((cell) => ({ line: row.line, cells: [cell], source: `"${cell}"` }))
}

/** Makes one row of each place and the bullets under it, where two or more places have some. */
function withBulletsAsJobs(rows: Row[]): Row[] | undefined {
  const places: Row[] = []
  for (const row of rows) {
    if (row.marked) places.at(-1)?.cells.push(row.source)
    else places.push({ ...row, cells: [row.source.replace(/^[#*\s]+|[*:：]+$/g, '')] })
  }
  return count(places, isWide) < 2 || rows[0]?.marked || rows.some(isWide) ? undefined : places
}

/** Turns the rows of any format into entries. */
export function readList(list: List, choices: ReadingChoices): Pick<PackPreview<Text>, OfRows> {
  const places = choices.kind === 'locations' && !choices.header && withBulletsAsJobs(list.rows)
  const [all, wanted] = places ? [places, false] : [list.rows, choices.header]
  const isBare =
    wanted === false || list.roles || (list.keys && (list.keys.length > 0 || !all.some(isWide)))
  const named = isBare ? { start: 0 } : namedHeader(all, list.isTable)
  const sections = sectionHeadings(isBare ? [] : all.slice(named ? named.start + 1 : 0), wanted)
  const mayBeHeaded = sections.size < 2 && !list.roles && (!list.keys || wanted)
  const { start, header, isDoubtful } = named ?? unnamedHeader(mayBeHeaded ? all : [], wanted)
  const headings = header?.cells ?? list.keys ?? []
  const below = all.slice(start + (header ? 1 : 0))
  const isSplit = headings.length > 1 || choices.columns || choices.separator
  const body = (!isSplit && asOneLineList(list, below)) || below
  const rows = body.filter((row) => !sections.has(row))

  const widest = rows.reduce((max, { cells }) => Math.max(max, cells.findLastIndex(Boolean) + 1), 1)
  const width = Math.min(MAX_COLUMNS, headings.length > 1 ? headings.length : widest)
  const labels = range(width).map((column) => headings[column] || columnLetter(column))
  const headed = headings.map(headingRole).includes('location') ? 'locations' : undefined
  const kind = choices.kind ?? list.kind ?? headed
  const { roles, doubt: ofColumns } = choices.columns
    ? chosenColumns(labels, choices.columns)
    : list.roles
      ? { roles: list.roles.slice(0, width) }
      : guessColumns(headings, { ...list, rows, kind }, width)
  const doubt = isDoubtful && !wanted ? HEADER_OR_ENTRY : ofColumns
  const read = toEntries(body, { roles, kind }, (row) => {
    if (sections.has(row)) return msg`A heading or a comment.`
    if (headings.length > 1 && row.source === header?.source) return msg`The header again.`
    return row.cells.slice(width).some((cell) => /\D/.test(cell)) ? SURPLUS : undefined
  })

  const first = [...(header ? [header] : []), ...rows.slice(0, ROWS_SHOWN)]
  const [line, text] = [first[0]?.line ?? 1, shown(first[0]?.source ?? '')]
  const titles = all.slice(0, start).map(({ source }) => source)
  const isFilled = (at: number): boolean => rows.some(({ cells }) => cells[at])
  const unused = labels.filter((_, at) => roles[at] === 'unused' && isFilled(at))
  const levels = rows.flatMap(({ cells }) => cells[roles.indexOf('level')] || [])
  const answers = rows.flatMap(({ cells }) => cells[roles.indexOf('answer')] || [])
  const needsPairs = list.separator && width > 1 && (!list.isTable || roles.includes('definition'))
  const lone = needsPairs && rows.find((row) => !isWide(row))
  const notes = [
    titles.length > 0 && msg`Read as a title, not an entry: ${{ titles: quoted(titles) }}.`,
    header && msg`Line ${line} (“${text}”) was read as the header.`,
    !header && !isBare && sections.size === 0 && blockHeads(body).length > 0 && BLOCKS,
    lone && msg`Not every line was split into a pair: see “${{ text: shown(lone.source) }}”.`,
    !levels.every(levelNamed) && ODD_LEVELS,
    !answers.every(answerKindNamed) && ODD_ANSWERS,
    unused.length > 0 && msg`These columns were not read: ${{ columns: quoted(unused) }}.`,
  ]
  // Other lists head their decoys “partner” too, so only the header that Parlour writes marks code pairs.
  const arePairs = headings.slice(0, 3).join() === 'word,partner,translation'
  return {
    ...read,
    notes: notes.filter((note) => typeof note === 'object'),
    doubt: doubt ? sentences(msg`Line ${line} (“${text}”) is unclear.`, doubt) : null,
    kind: kind ?? (read.entries.some(({ jobs }) => jobs) ? 'locations' : arePairs ? 'pairs' : null),
    rows: first.map(({ line, cells }) => ({ line, cells: cells.slice(0, width).map(shown) })),
    columns: roles.map((role, at) => ({ label: shown(labels[at] ?? ''), role })),
    header: list.keys?.length ? null : Boolean(header ?? wanted),
  }
}
