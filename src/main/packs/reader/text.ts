import { msg } from '@lingui/core/macro'
import Papa from 'papaparse'
import type { ReadingChoices } from '../../../model/packs/pack-preview'
import { pastedLines, type PastedLine } from '../../../model/text/pasted-text'
import { count } from '../../../model/util/lists'
import { Problem } from '../../problem'
import { unguardFormula } from '../formula-guard'
import { headingRole } from './headings'
import { isMarked, namedHeader } from './layout'
import { refuseOtherText } from './other-formats'
import { filled, shown, type List, type Row } from './rows'

/** No text has it, so it can stand for a typed mark, or for no separator at all. */
const UNIT = '\u001f'
const HAN = '[\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}ー]'
const DASH = new RegExp(` -+|- |--+|[–—－]+|(?<=${HAN})-|-(?=${HAN})`, 'gu')
/** Not that of “yo-yo”, “x-ray” or “merry-go-round”. */
const HYPHEN = /(?<=^([^-]{2,60}|\p{Lo}))-(?!\1$)(?=[^-]{2,}$|\p{Lo}$)/gu
const WIDE_SPACE = new RegExp(`(?<=${HAN})[ \u3000]+(?=${HAN})`, 'gu')
/** With any mark that was typed between two questions. */
const AFTER_QUESTION = /(?<=[?？])\s*(?:[-–—,;|/=>→，、／]+|vs\b\.?)?\s*(?=[^\s?？!”"»)])/g

/** The least likely to be part of an entry comes first. People type the patterns between pairs. */
export const SEPARATORS = [
  { id: 'tab', label: msg`Tabs`, mark: '\t' },
  { id: 'semicolon', label: msg`Semicolons`, mark: ';' },
  { id: 'bar', label: msg`Bars`, mark: '|' },
  { id: 'vs', label: msg`“vs”`, mark: /(?<![a-z])(?:vs\.?|versus)(?![a-z])/gi },
  { id: 'arrow', label: msg`Arrows or equals signs`, mark: /<?-+>|=>?|[→↔⇒]/g },
  { id: 'dash', label: msg`Dashes`, mark: DASH },
  { id: 'slash', label: msg`Slashes`, mark: /(?<!\/)[/／](?!\/)/g },
  { id: 'comma', label: msg`Commas`, mark: ',' },
  { id: 'first-comma', label: msg`The first comma only`, mark: /,(?<=^[^,]*,)/g },
  { id: 'wide-comma', label: msg`Wide or Arabic commas`, mark: /[，、；،]/g },
  { id: 'colon', label: msg`Colons`, mark: /: |：/g },
  { id: 'hyphen', label: msg`Hyphens`, mark: HYPHEN },
  { id: 'wide-space', label: msg`Spaces, in Chinese or Japanese`, mark: WIDE_SPACE },
  { id: 'question-mark', label: msg`Question marks`, mark: AFTER_QUESTION },
  { id: 'none', label: msg`Nothing: a line is one entry`, mark: UNIT },
]

const UNCLEAR = msg`These lines can be split in more than one way. Choose what splits them, or “none” if each is one entry.`
const SEPARATOR_LINE = /^"?sep=([^\p{L}\p{N}\p{Cs}"\ufeff])"?[,;\t ]*$/iu
const DIVIDER = /^[\s,;|]+$|^(?=.*(---|===|___))[-=_|:\s]+$/
/** Markdown's bold, and the comma that ends a line of typed pairs. */
const TYPING = /^\s*\*\*([^*]+)\*\*\s*$|[,;，；]\s*$/
const UNDERLINED = /(?<=^|\n\n)([^\n,;|\t]{1,80})\n(?:-{3,}|={3,})(?=\n[^\n]+\n(?![-=]{3}))/g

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

/** Quotes are text beside a typed mark. A trial may be at the wrong mark, so it forgives an open one. */
export function splitRows(lines: PastedLine[], mark: string | RegExp, isTrial = false): Row[] {
  const [quotes, delimiter] = typeof mark === 'string' ? [true, mark] : [false, UNIT]
  const joined = lines.map(({ text }) => text.replaceAll(mark, delimiter)).join('\n')
  const text = quotes ? mendQuotes(joined, delimiter) : joined
  const clean = quotes ? unguardFormula : (cell: string): string => cell.replace(TYPING, '$1')
  const rows: Row[] = []
  let [index, start] = [0, 0]
  function step({ data, errors, meta }: Papa.ParseStepResult<string[]>): void {
    const { text: source = '', marked, number: line = 0 } = lines[index] ?? {}
    const open = msg`Line ${line} (“${{ text: shown(source) }}”) opens a quote that is not closed at the end of its cell. Close or remove the quote.`
    if (errors.length > 0 && !isTrial) throw new Problem(open)
    const cells = data.map((cell) => clean(cell).trim())
    if (cells.some(Boolean)) rows.push({ line, cells, source: source.trim(), marked })
    index += text.slice(start, meta.cursor).split('\n').length - 1
    start = meta.cursor
  }
  Papa.parse(text, { delimiter, newline: '\n', fastMode: !quotes, step })
  return rows
}

/** Whether a separator splits enough of the lines. Marks that entries often hold need more. */
function fits(id: string, rows: Row[], isTable: boolean): boolean {
  const pairs = count(rows, (row) => filled(row).length === 2 && !row.source.startsWith('"'))
  if (id === 'colon' || id === 'hyphen') return pairs > 2 && pairs >= rows.length * 0.8
  if (!/tab|semicolon|bar|comma/.test(id)) return pairs > 1 && pairs * 2 > rows.length
  const split = count(rows, ({ cells }) => cells.length > 1)
  const isOneLineList = rows.length <= 2 && (rows.at(-1)?.cells.length ?? 0) > 2
  return isOneLineList || split > (id === (isTable ? 'comma' : 'tab') ? 0 : rows.length / 2)
}

/** A question may hold any mark, so where most lines ask two, the one that counts stands between two questions. */
function separatorOfQuestions(lines: PastedLine[], isTable: boolean): string | undefined {
  const written = lines.slice(0, 1000).filter(({ text }) => text.trim() !== '')
  const isMostly = (pattern: RegExp): boolean =>
    count(written, ({ text }) => pattern.test(text.slice(0, 1000))) * 2 >= written.length
  if (!isMostly(/[?？][^?？]*\p{L}[^?？]*[?？]/u)) return undefined
  if (isMostly(/\t/)) return 'tab'
  if (isMostly(/[?？]\s*\|/)) return 'bar'
  if (isMostly(/[?？]"?\s*;/)) return 'semicolon'
  return isMostly(isTable ? /[?？]"?,/ : /[?？]",|[?？],.*[?？],|,"/) ? 'comma' : 'question-mark'
}

/** The one that makes a header, or else the first that fits. One that cuts sooner is a rival. */
function findSeparator(lines: PastedLine[], isTable: boolean): Pick<List, 'separator' | 'doubt'> {
  const forQuestions = separatorOfQuestions(lines, isTable)
  if (forQuestions) return { separator: forQuestions }
  const tried = SEPARATORS.filter(({ mark }) => mark !== AFTER_QUESTION).map(({ id, mark }) => {
    const rows = splitRows(lines.slice(0, 1000), mark, true)
    const { start = -1, header, isDoubtful } = namedHeader(rows, isTable) ?? {}
    const headings = isDoubtful ? [] : (header?.cells ?? [])
    const named = headings.length > 1 ? 1 + headings.filter(headingRole).length : 0
    return { id, headings, named, rows: rows.slice(start + 1).filter((row) => !isMarked(row)) }
  })
  const best = tried.reduce((one, other) => (other.named > one.named ? other : one))
  // The lone heading “word” is how a file says that every line is one entry.
  if (/^word$/i.test(best.headings.join())) return { separator: 'none' }
  if (best.named > 0) return { separator: best.id }
  const { id = 'none', rows = [] } = tried.find((each) => fits(each.id, each.rows, isTable)) ?? {}
  const cuts = new Map(rows.map(({ line, cells }) => [line, cells[0]?.length ?? 0]))
  const cutsSooner = (row: Row): boolean => `${row.cells[0]}`.length < (cuts.get(row.line) ?? 0)
  const rivals = tried.filter((each) => count(each.rows, cutsSooner) * 2 > rows.length)
  const ownsComma = ({ marked, source }: Row): boolean => marked || /^\d+,\d{3}\b/.test(source)
  const isProse = id === 'comma' ? count(rows, ownsComma) * 2 > rows.length : id === 'wide-space'
  const hasRival = id !== 'tab' && id !== 'none' && rivals.some((each) => each.id !== 'hyphen')
  const hasCardsOnOneLine = rows.length === 1 && /\t.*;.*\t/.test(rows[0]?.source ?? '')
  return { separator: id, doubt: isProse || hasRival || hasCardsOnOneLine ? UNCLEAR : undefined }
}

export function textList(text: string, choices: ReadingChoices): List {
  refuseOtherText(text)
  const lines = pastedLines(text.replace(UNDERLINED, '## $1\n'))
  const written = lines.filter((line) => line.text.trim() !== '')
  const declared = written[0]?.text.match(SEPARATOR_LINE)?.[1]
  for (const line of written)
    if (DIVIDER.test(line.text) || (declared && line === written[0])) line.text = ''

  const isTable = declared !== undefined || /\.(csv|tsv|tab)$/i.test(choices.fileName ?? '')
  const given = choices.separator ?? declared
  const { separator: chosen = given ?? 'none', doubt } = given ? {} : findSeparator(lines, isTable)
  const { id = chosen, mark = chosen } =
    SEPARATORS.find((each) => each.id === chosen || each.mark === chosen) ?? {}
  const allQuoted = written.length > 1 && written.every((line) => /^\s*".*"\s*$/.test(line.text))
  const rows = splitRows(lines, id === 'none' && !isTable && !allQuoted ? RegExp(UNIT, 'g') : mark)
  return { name: '', rows, isTable: isTable || id === 'tab', separator: id, doubt }
}
