import { msg } from '@lingui/core/macro'
import Papa from 'papaparse'
import { count } from '../../../model/util/lists'
import type { Message } from '../../../model/text/message'
import type { ReadingChoices } from '../../../model/packs/pack-preview'
import type { PackKind } from '../../../model/packs/packs'
import { isMarkedAsTitle, pastedLines, type PastedLine } from '../../../model/text/pasted-text'
import { Problem } from '../../problem'
import { unguardFormula } from '../formula-guard'
import { findHeader } from './header'
import { headingRole } from './headings'
import { filled, shown, type List, type Row } from './rows'

/** No text has it, so it can stand for a typed mark, or for no separator at all. */
const UNIT = '\u001f'
const HAN = '[\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}ー]'

interface Separator {
  id: string
  label: Message
  mark: string | RegExp
  /** It is common inside entries too, so nearly every line must have it. */
  weak?: boolean
}

/** The least likely to be part of an entry comes first. People type the patterns between pairs. */
export const SEPARATORS: Separator[] = [
  { id: 'tab', label: msg`Tabs`, mark: '\t' },
  { id: 'semicolon', label: msg`Semicolons`, mark: ';' },
  { id: 'bar', label: msg`Bars`, mark: '|' },
  { id: 'comma', label: msg`Commas`, mark: ',' },
  { id: 'wide-comma', label: msg`Wide or Arabic commas`, mark: /[，、；،]/g },
  { id: 'vs', label: msg`“vs”`, mark: /(?<![a-z])(?:vs\.?|versus)(?![a-z])/gi },
  { id: 'arrow', label: msg`Arrows or equals signs`, mark: /<?-+>|=>?|[→↔⇒]/g },
  {
    id: 'dash',
    label: msg`Dashes`,
    mark: new RegExp(` -+|- |--+|[–—－]+|(?<=${HAN})-|-(?=${HAN})`, 'gu'),
  },
  { id: 'slash', label: msg`Slashes`, mark: /(?<!\/)[/／](?!\/)/g },
  { id: 'colon', label: msg`Colons`, mark: /: |：/g, weak: true },
  {
    id: 'hyphen',
    label: msg`Hyphens`,
    // Not that of “yo-yo”, “x-ray” or “merry-go-round”.
    mark: /(?<=^([^-]{2,60}|\p{Lo}))-(?!\1$)(?=[^-]{2,}$|\p{Lo}$)/gu,
    weak: true,
  },
  {
    id: 'wide-space',
    label: msg`Spaces, in Chinese or Japanese`,
    mark: new RegExp(`(?<=${HAN})[ \u3000]+(?=${HAN})`, 'gu'),
  },
  { id: 'none', label: msg`Nothing: a line is one entry`, mark: UNIT },
]

const SEPARATOR_LINE = /^"?sep=([^\p{L}\p{N}\p{Cs}"\ufeff])"?[,;\t ]*$/iu
const DIVIDER = /^[\s,;|]+$|^(?=.*(---|===|___))[-=_|:\s]+$/
const UNDERLINED = /(?<=^|\n\n)([^\n,;|\t]{1,80})\n(?:-{3,}|={3,})(?=\n[^\n]+\n(?![-=]{3}))/g
const THOUSANDS = /(?<=\d),(?=\d{3}\b)/g
const QUOTED_LINE = /^\s*(["'])(.*)\1,?\s*$/

/** Papa misreads a space before a quoted cell, and a cell that only begins with a quotation. */
function mendQuotes(text: string, delimiter: string): string {
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`
  const quoted = `("[^"]*(?:""[^"]*){0,500}") *(?=${mark}|$)`
  const quotation = `("[^"${mark}\\n]*"[^${mark}\\n]*)`
  return text.replace(
    new RegExp(`(?<=^|${mark}) *(?:${quoted}|${quotation})`, 'gm'),
    (_cell, whole?: string, literal = '') => whole ?? `"${literal.replaceAll('"', '""')}"`,
  )
}

/** Without Markdown's bold, or the comma that ends a line of typed pairs. */
function typedCell(cell: string, mark: string | RegExp): string {
  const text = mark === UNIT ? cell : cell.replace(/[,;，；]\s*$/, '')
  return text.trim().replace(/^\*\*([^*]+)\*\*$/, '$1')
}

/** Its rows, and the first line that leaves a quote open. */
function splitRows(
  lines: PastedLine[],
  mark: string | RegExp,
  quotes = typeof mark === 'string',
): [Row[], Row?] {
  const delimiter = typeof mark === 'string' ? mark : UNIT
  const joined = lines.map(({ text }) => text.replaceAll(mark, delimiter)).join('\n')
  const text = quotes ? mendQuotes(joined, delimiter) : joined
  const rows: Row[] = []
  let unclosed: Row | undefined
  let [index, start] = [0, 0]
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: !quotes,
    step({ data, errors, meta }) {
      const { text: source = '', marked, number = 0 } = lines[index] ?? {}
      const cells = data.map((cell) =>
        quotes ? unguardFormula(cell.trim()) : typedCell(cell, mark),
      )
      const row = { line: number, cells, source: source.trim(), marked }
      if (errors.length > 0) unclosed ??= row
      if (cells.some(Boolean)) rows.push(row)
      index += text.slice(start, meta.cursor).split('\n').length - 1
      start = meta.cursor
    },
  })
  return [rows, unclosed]
}

/** How well a separator fits: best if it makes a header, and else by how many lines it splits alike. */
function fitOf(lines: PastedLine[], { id, mark, weak }: Separator, isTable: boolean): number {
  const [rows] = splitRows(lines, mark)
  const header = rows[findHeader({ rows, isTable })]
  if (header && header.cells.length > 1)
    return lines.length + count(header.cells, (cell) => Boolean(headingRole(cell)))
  // The lone heading “word” is how a file says that every line is one entry.
  if (header?.source.toLowerCase() === 'word') return 0

  const body = rows.filter(
    ({ line, source }) => line > (header?.line ?? 0) && !isMarkedAsTitle(source),
  )
  if (typeof mark !== 'string' && id !== 'wide-comma') {
    const pairs = count(body, (row) => filled(row).length === 2 && !row.source.startsWith('"'))
    const isEnough = weak
      ? pairs > 2 && pairs >= body.length * 0.8
      : pairs > 1 && pairs * 2 > body.length
    return isEnough ? pairs : 0
  }
  const split = body.filter(({ cells }) => cells.length > 1)
  // Prose has a space after its commas, and spreadsheets write none.
  const tight = count(split, ({ source }) => !source.includes(`${String(mark)} `))
  const areAllPairs = body.length > 2 && body.every((row) => filled(row).length === 2)
  const isProse = tight < split.length && !areAllPairs && split.some(({ marked }) => marked)
  if (id === 'comma' && isProse) return 0
  const isOneLineList = body.length <= 2 && (body.at(-1)?.cells.length ?? 0) > 2
  const isSpreadsheet = id === 'tab' || (isTable && id !== 'wide-comma' && tight > 0)
  return split.length * 2 > body.length || isOneLineList || isSpreadsheet ? split.length : 0
}

function findSeparator(lines: PastedLine[], isTable: boolean, kind?: PackKind): string {
  const withJobs = lines.filter(({ text }) => /^[^,;\t]+(: |：)./.test(text))
  const written = count(lines, ({ text }) => text !== '')
  if (kind === 'locations' && withJobs.length * 2 > written) return 'colon'
  const sample = lines
    .slice(0, 2000)
    .map((line) => ({ ...line, text: line.text.replace(THOUSANDS, '') }))
  const fits = SEPARATORS.map((separator) => fitOf(sample, separator, isTable))
  const best = Math.max(...fits)
  return (best > 0 && SEPARATORS[fits.indexOf(best)]?.id) || 'none'
}

export function textList(text: string, choices: ReadingChoices): List & { separator: string } {
  const lines = pastedLines(text.replace(UNDERLINED, '## $1\n'))
  const first = lines.find((line) => line.text.trim() !== '')
  const declared = first?.text.match(SEPARATOR_LINE)?.[1]
  for (const line of lines)
    if (DIVIDER.test(line.text) || (declared && line === first)) line.text = ''

  const written = lines.filter((line) => line.text.trim() !== '')
  const allQuoted =
    written.length > 1 &&
    written.every((line) => /^[^"']*$/.test(QUOTED_LINE.exec(line.text)?.[2] ?? '"'))
  if (allQuoted) for (const line of written) line.text = line.text.replace(QUOTED_LINE, '"$2"')

  const isTable = declared !== undefined || /\.(csv|tsv|tab)$/i.test(choices.fileName ?? '')
  const chosen = choices.separator ?? declared ?? findSeparator(lines, isTable, choices.kind)
  const { id, mark } = SEPARATORS.find((each) => each.id === chosen || each.mark === chosen) ?? {
    id: chosen,
    mark: chosen,
  }
  const quotes = typeof mark === 'string' && (id !== 'none' || isTable || allQuoted)
  const [rows, unclosed] = splitRows(lines, mark, quotes)
  if (unclosed) {
    const { line, source } = unclosed
    throw new Problem(
      msg`Line ${line} (“${{ text: shown(source) }}”) opens a quote that is not closed at the end of its cell. Close or remove the quote.`,
    )
  }
  return { name: '', rows, isTable: isTable || id === 'tab', separator: id }
}
