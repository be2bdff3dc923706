import { msg } from '@lingui/core/macro'
import type { ColumnRole, ReadingChoices } from '../../../model/packs/pack-preview'
import type { Message } from '../../../model/text/message'
import { count, range, unique } from '../../../model/util/lists'
import { Problem } from '../../problem'
import { headingRole, languageRoles, namesWords } from './headings'
import { shown, type List, type Row } from './rows'

const NO_WORDS = msg`No column is headed “word”. Choose the column that holds the words, or give it that heading.`
const NAMED_TWICE = msg`It names more than one list of words, or two columns for the same thing. Choose what each holds.`
const TOO_WIDE = msg`There are more than two columns. Choose what each holds, or name them in a header row: word, decoy, translation or notes. If commas have cut definitions apart, split at the first comma only.`
const LONE_SENTENCES = msg`Some lines may be definitions. Put each after its term, with a tab between, or add the first line “word” if all are entries.`
const OTHER_COLUMN = msg`The other column may hold decoys, categories or definitions. Choose what each holds, or name them in a header row.`

type Columns = { roles: ColumnRole[]; doubt?: Message }

/** A spreadsheet's name for a column: A for 0, AA for 26. */
export function columnLetter(column: number): string {
  const last = String.fromCharCode(65 + (column % 26))
  return column < 26 ? last : columnLetter(Math.floor(column / 26) - 1) + last
}

export function chosenColumns(labels: string[], chosen: ReadingChoices['columns'] = []): Columns {
  const roles = labels.map((): ColumnRole => 'unused')
  const [numbers, columns] = [range(labels.length), labels.map(shown).join(', ')]
  const names = [...numbers.map((at) => `${at + 1}`), ...labels, ...numbers.map(columnLetter)]
  for (const { column, role } of chosen) {
    const at = names.findIndex((name) => name.toLowerCase() === column.toLowerCase()) % roles.length
    if (!roles[at]) throw new Problem(msg`There is no column “${column}”. There are: ${columns}.`)
    if (roles[at] !== 'unused' && roles[at] !== role)
      throw new Problem(msg`Column “${column}” is chosen for two things. It can hold only one.`)
    roles[at] = role
  }
  return { roles, doubt: roles.includes('word') ? undefined : NO_WORDS }
}

/** Chinese and Japanese have no spaces, so a word is a few characters, or a run of katakana. */
const WORD = /[\u30a0-\u30ff]+|[\u3040-\u9fff]{1,4}|[^\s\u3040-\u9fff]+/g
const wordsIn = (text = ''): number => text.match(WORD)?.length ?? 0

/** A title may be as long, but then so is its decoy. */
export function isSentence(text?: string, word?: string, least = 5): boolean {
  return wordsIn(text) >= Math.max(least, 2 * wordsIn(word))
}

/** What a column with no heading holds, beside that of the words. Undefined where it is unclear. */
export function secondRole(rows: Row[], word: number, second: number): ColumnRole | undefined {
  const pairs = rows.flatMap(({ cells }) => (cells[second] ? [[cells[word], cells[second]]] : []))
  const sentences = count(pairs, ([first, text]) => isSentence(text, first))
  if (sentences * 2 > pairs.length) return 'definition'
  const phrases = count(pairs, ([one, two]) => isSentence(two, one, 3) || isSentence(one, two))
  // Categories keep repeating themselves, and words do not.
  const sizes = [0, 1].map((side) => unique(pairs.map((pair) => pair[side])).length)
  const repeats = Math.max(...sizes) >= Math.max(4, 2 * Math.min(...sizes))
  return sentences > 0 || phrases * 3 > pairs.length || repeats ? undefined : 'decoy'
}

/** Goes by the headings that it knows. Of other columns of text, the word comes first. */
export function guessColumns(headings: string[], list: List, width: number): Columns {
  const { rows, keys, kind } = list
  const byLanguage = languageRoles(headings)
  const known = range(width).map((at) => byLanguage[at] ?? headingRole(headings[at]))
  const hasText = (at: number): boolean =>
    rows.some(({ cells, problems }) => !problems?.[at] && /[^\d.)]/.test(cells[at] ?? ''))
  const unknown = range(width).filter((at) => !known[at] && hasText(at))
  const [named, rival] = range(width).filter((at) =>
    known.some(namesWords) ? namesWords(known[at]) : known[at] === 'vague',
  )
  const word = named ?? unknown.shift() ?? (headings.length === 0 ? 0 : -1)
  const roles = known.map((role, at): ColumnRole => {
    if (at === word || at === rival) return 'word'
    if (kind === 'locations' && !headings[at] && at > word) return 'job'
    return !role || role === 'vague' || role === 'location' ? 'unused' : role
  })
  const single = roles.filter((role) => role !== 'job' && role !== 'unused')
  if (word < 0) return { roles, doubt: NO_WORDS }
  if (unique(single).length < single.length) return { roles, doubt: NAMED_TWICE }

  const [second, third] = unknown
  const sentences = width === 1 && !headings[0] ? count(rows, (row) => isSentence(row.source)) : 0
  if (sentences > 1 && sentences * 3 > rows.length) return { roles, doubt: LONE_SENTENCES }
  // Beside a column headed “word”, an unknown heading is ignored, unless they are JSON's only two keys.
  const isOnlyPair = keys && single.length === 1 && !third
  const isIgnored = named !== undefined && (keys || headings[second ?? 0]) && !isOnlyPair
  if (second === undefined || isIgnored || roles.includes('decoy') || kind === 'locations')
    return { roles }
  const role = third ? undefined : secondRole(rows, word, second)
  if (role && !roles.includes(role)) return { roles: roles.with(second, role) }
  return { roles, doubt: third ? TOO_WIDE : OTHER_COLUMN }
}
