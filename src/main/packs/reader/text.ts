import { msg } from '@lingui/core/macro'
import type { ReadingChoices } from '../../../model/packs/pack-preview'
import { isMarkedAsTitle, pastedLines, type PastedLine } from '../../../model/text/pasted-text'
import { count } from '../../../model/util/lists'
import { findHeader } from './header'
import { headingRole } from './headings'
import { refuseOtherText } from './other-formats'
import { filled, isWide, type List, type Row } from './rows'
import { splitRows, UNIT } from './split'

const HAN = '[\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}ー]'
const DASH = new RegExp(` -+|- |--+|[–—－]+|(?<=${HAN})-|-(?=${HAN})`, 'gu')
/** Not that of “yo-yo”, “x-ray” or “merry-go-round”. */
const HYPHEN = /(?<=^([^-]{2,60}|\p{Lo}))-(?!\1$)(?=[^-]{2,}$|\p{Lo}$)/gu
const WIDE_SPACE = new RegExp(`(?<=${HAN})[ \u3000]+(?=${HAN})`, 'gu')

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
  { id: 'wide-comma', label: msg`Wide or Arabic commas`, mark: /[，、；،]/g },
  { id: 'colon', label: msg`Colons`, mark: /: |：/g },
  { id: 'hyphen', label: msg`Hyphens`, mark: HYPHEN },
  { id: 'wide-space', label: msg`Spaces, in Chinese or Japanese`, mark: WIDE_SPACE },
  { id: 'first-comma', label: msg`The first comma only`, mark: /(?<=^[^,]{1,240}),/g },
  { id: 'none', label: msg`Nothing: a line is one entry`, mark: UNIT },
]

const UNCLEAR = msg`These lines can be split in more than one way. Choose what splits them, or “none” if each is one entry.`
const SEPARATOR_LINE = /^"?sep=([^\p{L}\p{N}\p{Cs}"\ufeff])"?[,;\t ]*$/iu
const DIVIDER = /^[\s,;|]+$|^(?=.*(---|===|___))[-=_|:\s]+$/
const UNDERLINED = /(?<=^|\n\n)([^\n,;|\t]{1,80})\n(?:-{3,}|={3,})(?=\n[^\n]+\n(?![-=]{3}))/g
/** A comma in a bulleted item or in a number may well belong to the entry. */
const mayBeProse = ({ marked, source }: Row): boolean => marked || /^\d+,\d{3}\b/.test(source)
const most = (rows: Row[], test: (row: Row) => boolean): boolean =>
  count(rows, test) * 2 > rows.length

function fits(id: string, rows: Row[], isTyped: boolean): boolean {
  const isOneLineList = rows.length <= 2 && (rows.at(-1)?.cells.length ?? 0) > 2
  if (!isTyped) return isOneLineList || most(rows, ({ cells }) => cells.length > 1)
  const pairs = count(rows, (row) => filled(row).length === 2 && !row.source.startsWith('"'))
  // These are common inside entries too, so nearly every line must have them.
  if (id === 'colon' || id === 'hyphen') return pairs > 2 && pairs >= rows.length * 0.8
  return pairs > 1 && pairs * 2 > rows.length
}

/** The one that makes a header, or else the first that splits most lines. */
function findSeparator(lines: PastedLine[], isTable: boolean): { id: string; isUnclear?: boolean } {
  const tried = SEPARATORS.filter(({ id }) => id !== 'first-comma').map(({ id, mark }) => {
    const [all] = splitRows(lines.slice(0, 1000), mark)
    const header = findHeader({ rows: all, isTable }).sure
    const named =
      header && header.cells.length > 1
        ? 1 + count(header.cells, (cell) => Boolean(headingRole(cell)))
        : 0
    const rows = all.filter((row) => row.line > (header?.line ?? 0) && !isMarkedAsTitle(row.source))
    return { id, rows, header, named, isTyped: typeof mark !== 'string' && id !== 'wide-comma' }
  })
  const headed = tried.reduce((best, each) => (each.named > best.named ? each : best))
  if (headed.named > 0) return headed
  // The lone heading “word” is how a file says that every line is one entry.
  if (headed.header?.source.toLowerCase() === 'word') return { id: 'none' }

  const chosen = tried.find(({ id, rows, isTyped }) => fits(id, rows, isTyped))
  const partly = tried.find(
    ({ id, rows, isTyped }) => (id === 'tab' || (isTable && !isTyped)) && rows.some(isWide),
  )
  if (!chosen) return { id: partly?.id ?? 'none', isUnclear: partly && partly.id !== 'tab' }
  const { id, rows } = chosen
  const cutsSooner = ({ cells: [first = ''] }: Row, at: number): boolean =>
    first.length < (rows[at]?.cells[0]?.length ?? 0)
  const rivals = tried.filter(
    (other) => other.id !== 'hyphen' && other.rows.filter(cutsSooner).length * 2 > rows.length,
  )
  const isProse = id === 'comma' && most(rows, (row) => isWide(row) && mayBeProse(row))
  return { id, isUnclear: id !== 'tab' && (rivals.length > 0 || isProse || id === 'wide-space') }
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
  const { id: chosen, isUnclear } = given ? { id: given } : findSeparator(lines, isTable)
  const { id = chosen, mark = chosen } =
    SEPARATORS.find((each) => each.id === chosen || each.mark === chosen) ?? {}
  const allQuoted = written.length > 1 && written.every((line) => /^\s*".*"\s*$/.test(line.text))
  const quotes = typeof mark === 'string' && (id !== 'none' || isTable || allQuoted)
  const [rows, unclosed] = splitRows(lines, mark, quotes)
  if (unclosed) throw unclosed
  const doubt = isUnclear && !choices.columns ? UNCLEAR : undefined
  return { name: '', rows, isTable: isTable || id === 'tab', separator: id, doubt }
}
