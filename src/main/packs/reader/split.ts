import { msg } from '@lingui/core/macro'
import Papa from 'papaparse'
import type { PastedLine } from '../../../model/text/pasted-text'
import { Problem } from '../../problem'
import { unguardFormula } from '../formula-guard'
import { shown, type Row } from './rows'

/** No text has it, so it can stand for a typed mark, or for no separator at all. */
export const UNIT = '\u001f'

/** Papa misreads a space before a quoted cell, and a cell that only begins with a quotation. */
function mendQuotes(text: string, delimiter: string): string {
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`
  const quoted = `("[^"]*(?:""[^"]*){0,500}") *(?=${mark}|$)`
  const quotation = `("[^"${mark}\\n]*"(?!")[^${mark}\\n]*)`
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

/** The rows, and the refusal that is due if a line leaves a quote open. */
export function splitRows(
  lines: PastedLine[],
  mark: string | RegExp,
  quotes = typeof mark === 'string',
): [Row[], Problem?] {
  const delimiter = typeof mark === 'string' ? mark : UNIT
  const joined = lines.map(({ text }) => text.replaceAll(mark, delimiter)).join('\n')
  const text = quotes ? mendQuotes(joined, delimiter) : joined
  const rows: Row[] = []
  let unclosed: Problem | undefined
  let [index, start] = [0, 0]
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: !quotes,
    step({ data, errors, meta }) {
      const { text: source = '', marked, number: line = 0 } = lines[index] ?? {}
      const cells = data.map((cell) =>
        quotes ? unguardFormula(cell.trim()) : typedCell(cell, mark),
      )
      if (errors.length > 0)
        unclosed ??= new Problem(
          msg`Line ${line} (“${{ text: shown(source) }}”) opens a quote that is not closed at the end of its cell. Close or remove the quote.`,
        )
      if (cells.some(Boolean)) rows.push({ line, cells, source: source.trim(), marked })
      index += text.slice(start, meta.cursor).split('\n').length - 1
      start = meta.cursor
    },
  })
  return [rows, unclosed]
}
