import { msg } from '@lingui/core/macro'
import Papa from 'papaparse'
import type { PastedLine } from '../../../model/text/pasted-text'
import { Problem } from '../../problem'
import { unguardFormula } from '../formula-guard'
import { shown, type Row } from './rows'

/** No text has it, so it can stand for a typed mark, or for no separator at all. */
export const UNIT = '\u001f'
/** Markdown's bold, and the comma that ends a line of typed pairs. */
const TYPING = /^\s*\*\*([^*]+)\*\*\s*$|[,;，；]\s*$/
/** Quotes are text in `plain` lines. A `trial` may be at the wrong mark, so it forgives an open one. */
type Mode = 'plain' | 'trial'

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

export function splitRows(lines: PastedLine[], mark: string | RegExp, mode?: Mode): Row[] {
  const quotes = typeof mark === 'string' && mode !== 'plain'
  const delimiter = typeof mark === 'string' ? mark : UNIT
  const joined = lines.map(({ text }) => text.replaceAll(mark, delimiter)).join('\n')
  const text = quotes ? mendQuotes(joined, delimiter) : joined
  const clean = quotes ? unguardFormula : (cell: string): string => cell.replace(TYPING, '$1')
  const rows: Row[] = []
  let [index, start] = [0, 0]
  function step({ data, errors, meta }: Papa.ParseStepResult<string[]>): void {
    const { text: source = '', marked, number: line = 0 } = lines[index] ?? {}
    if (errors.length > 0 && !mode)
      throw new Problem(
        msg`Line ${line} (“${{ text: shown(source) }}”) opens a quote that is not closed at the end of its cell. Close or remove the quote.`,
      )
    const cells = data.map((cell) => clean(cell).trim())
    if (cells.some(Boolean)) rows.push({ line, cells, source: source.trim(), marked })
    index += text.slice(start, meta.cursor).split('\n').length - 1
    start = meta.cursor
  }
  Papa.parse(text, { delimiter, newline: '\n', fastMode: !quotes, step })
  return rows
}
