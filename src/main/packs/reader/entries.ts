import { msg, plural } from '@lingui/core/macro'
import type { PackEntry } from '../../../model/packs/packs'
import { LANGUAGE_CODES } from '../../../model/text/languages'
import type { Text } from '../../../model/text/message'
import type { ColumnRole, PackPreview } from '../../../model/packs/pack-preview'
import { Problem } from '../../problem'
import { isTooLong, normalisedEntry, PACK_LIMITS, textsOf, wordKey } from '../words'
import { shown, type Row } from './rows'

const SPREADSHEET_ERROR = /^#(N\/A|(DIV\/0|VALUE|REF|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)$/
const TOO_MANY_ENTRIES = msg`The list has more than ${plural({ limit: PACK_LIMITS.entries }, { one: '# entry', other: '# entries' })}. Split it into smaller packs.`

function toEntry({ cells }: Row, roles: ColumnRole[]): PackEntry {
  const cellOf = (role: ColumnRole): string => cells[roles.indexOf(role)] ?? ''
  const languages = LANGUAGE_CODES.map((code) => [
    code,
    { text: cellOf(`word:${code}`), decoy: cellOf(`decoy:${code}`) },
  ])
  return normalisedEntry({
    text: cellOf('word'),
    decoy: cellOf('decoy'),
    translation: cellOf('translation'),
    jobs: cells.filter((_, column) => roles[column] === 'job'),
    languages: Object.fromEntries(languages),
  })
}

function problemWith(row: Row, roles: ColumnRole[], entry: PackEntry): Text | undefined {
  const { text, decoy = '' } = entry
  const limit = PACK_LIMITS.characters
  const parts = textsOf(entry)
  const unusable = roles
    .map((role, column) => role !== 'unused' && role !== 'job' && row.problems?.[column])
    .find(Boolean)
  // Spreadsheets write their errors without quotes, so one in quotes was meant.
  const error = parts.find(
    (part) =>
      SPREADSHEET_ERROR.test(part) && row.cells.includes(part) && !row.source.includes(`"${part}"`),
  )
  if (unusable) return unusable
  if (error) return msg`A cell holds the spreadsheet error ${error}.`
  if (!text) return decoy ? msg`A decoy with no word.` : msg`The word is missing.`
  if (isTooLong(text)) return msg`The word is longer than ${limit} characters.`
  if (parts.some(isTooLong))
    return msg`Its decoy, translation or job is longer than ${limit} characters.`
  if (/[\ufffd\p{Cs}]/u.test(parts.join()))
    return msg`It has a letter that cannot be read. Try another encoding, or retype it.`
  if (/\p{Cc}/u.test(parts.join())) return msg`It has a hidden control character. Retype it.`
  return wordKey(decoy) === wordKey(text) ? msg`The decoy is the same as the word.` : undefined
}

/** `leftOut` says why a row is not an entry at all. */
export function toEntries(
  rows: Row[],
  roles: ColumnRole[],
  leftOut: (row: Row) => Text | undefined,
): Pick<PackPreview<Text>, 'entries' | 'skipped'> {
  const kept = new Map<string, { line: number; entry: PackEntry }>()
  const skipped: PackPreview<Text>['skipped'] = []
  for (const row of rows) {
    const entry = toEntry(row, roles)
    const first = kept.get(wordKey(entry.text))
    const sameDecoy = !entry.decoy || wordKey(entry.decoy) === wordKey(first?.entry.decoy ?? '')
    const repeat =
      first &&
      (sameDecoy
        ? msg`A duplicate of the word on line ${{ line: first.line }}.`
        : msg`A duplicate of the word on line ${{ line: first.line }}, with another decoy.`)
    const reason = leftOut(row) ?? problemWith(row, roles, entry) ?? repeat
    if (reason) skipped.push({ line: row.line, text: shown(entry.text || row.source), reason })
    else kept.set(wordKey(entry.text), { line: row.line, entry })
    if (kept.size > PACK_LIMITS.entries || skipped.length > PACK_LIMITS.entries)
      throw new Problem(TOO_MANY_ENTRIES)
  }
  return { entries: [...kept.values()].map(({ entry }) => entry), skipped }
}
