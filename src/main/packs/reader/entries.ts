import { msg, plural } from '@lingui/core/macro'
import { levelNamed } from '../../../model/packs/entry-details'
import type { ColumnRole, PackPreview } from '../../../model/packs/pack-preview'
import type { PackEntry, PackKind } from '../../../model/packs/packs'
import type { Text } from '../../../model/text/message'
import { Problem } from '../../problem'
import { answerKindNamed, likelyAnswerKind } from '../answer-kinds'
import {
  isTooLong,
  longestIn,
  normalisedEntry,
  PACK_LIMITS,
  shortTextsOf,
  textsOf,
  wordKey,
} from '../words'
import { shown, type Row } from './rows'

const SPREADSHEET_ERROR = /^#(N\/A|(DIV\/0|VALUE|REF|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)$/
const UNREADABLE = msg`It has a letter that cannot be read. Try another encoding, or retype it.`
const TOO_MANY = msg`The list has more than ${plural({ limit: PACK_LIMITS.entries }, { one: '# entry', other: '# entries' })}. Split it into smaller packs.`

type Read = Pick<PackPreview<Text>, 'entries' | 'skipped'>
type Columns = { roles: ColumnRole[]; kind?: PackKind }
type Reason = (row: Row) => Text | undefined

function toEntry({ cells, category }: Row, { roles, kind }: Columns): PackEntry {
  const cellOf = (role: string): string => cells[roles.findIndex((each) => each === role)] ?? ''
  const languages = roles
    .flatMap((role) => role.split(':')[1] ?? [])
    .map((code) => [code, { text: cellOf(`word:${code}`), decoy: cellOf(`decoy:${code}`) }])
  const entry = normalisedEntry({
    text: cellOf('word'),
    decoy: cellOf('decoy'),
    translation: cellOf('translation'),
    category: cellOf('category') || category,
    hint: cellOf('hint'),
    level: levelNamed(cellOf('level')),
    definition: cellOf('definition'),
    jobs: cells.filter((_, column) => roles[column] === 'job'),
    languages: Object.fromEntries(languages),
  })
  if (kind !== 'questions') return entry
  return { ...entry, answer: answerKindNamed(cellOf('answer')) ?? likelyAnswerKind(entry) }
}

function problemWith(row: Row, { roles, kind }: Columns, entry: PackEntry): Text | undefined {
  const { text, decoy = '', definition = '' } = entry
  const [limit, most] = [longestIn(kind), PACK_LIMITS.definitionCharacters]
  const unusable = row.problems?.find((each, at) => each && /^(word|decoy)/.test(roles[at] ?? ''))
  if (unusable) return unusable
  const parts = textsOf(entry)
  const error = row.cells.find((cell) => SPREADSHEET_ERROR.test(cell) && parts.includes(cell))
  // Spreadsheets write their errors without quotes, so one in quotes was meant.
  if (error && !row.source.includes(`"${error}"`))
    return msg`A cell holds the spreadsheet error ${error}.`
  if (kind === 'questions' && !(text && decoy))
    return msg`A pair needs two questions. Put both on one line, with a tab or a bar between.`
  if (!text) return decoy ? msg`A decoy with no word.` : msg`The word is missing.`
  if (/\{\{c\d+::/.test(text)) return msg`A cloze card, which has no one word.`
  const long = shortTextsOf(entry).find((part) => isTooLong(part, limit))
  if (long) return msg`“${{ text: shown(long) }}” is longer than ${limit} characters.`
  if (isTooLong(definition, most)) return msg`Its definition is longer than ${most} characters.`
  if (/[\ufffd\p{Cs}]/u.test(parts.join())) return UNREADABLE
  if (/\p{Cc}/u.test(parts.join())) return msg`It has a hidden control character. Retype it.`
  return wordKey(decoy) === wordKey(text) ? msg`The decoy is the same as the word.` : undefined
}

/** `leftOut` says why a row is not an entry at all. */
export function toEntries(rows: Row[], columns: Columns, leftOut: Reason): Read {
  const kept = new Map<string, { line: number; entry: PackEntry }>()
  const skipped: Read['skipped'] = []
  for (const row of rows) {
    const entry = toEntry(row, columns)
    const { line, entry: first } = kept.get(wordKey(entry.text)) ?? { line: row.line }
    const repeat =
      entry.decoy && wordKey(entry.decoy) !== wordKey(first?.decoy ?? '')
        ? msg`A duplicate of the word on line ${line}, with another decoy.`
        : msg`A duplicate of the word on line ${line}.`
    const reason = leftOut(row) ?? problemWith(row, columns, entry) ?? (first && repeat)
    if (reason) skipped.push({ line: row.line, text: shown(entry.text || row.source), reason })
    else kept.set(wordKey(entry.text), { line, entry })
    if (Math.max(kept.size, skipped.length) > PACK_LIMITS.entries) throw new Problem(TOO_MANY)
  }
  return { entries: [...kept.values()].map(({ entry }) => entry), skipped }
}
