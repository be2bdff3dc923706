import { msg } from '@lingui/core/macro'
import { count, range } from '../../../model/util/lists'
import type { Message } from '../../../model/text/message'
import type { ColumnRole, ReadingChoices } from '../../../model/packs/pack-preview'
import { Problem } from '../../problem'
import { HEADING_ROLES, headingKey, namesWords, headingRole, type HeadingRole } from './headings'
import { languageRoles } from './language-columns'
import { shown, type Row } from './rows'

const DOUBTS = {
  noWords: msg`No column is headed “word”. Choose the column that holds the words, or give it that heading.`,
  twoLists: msg`It names more than one list of words. Choose one, or rename the other “decoy” or “translation”.`,
  tooWide: msg`There are more than two columns. Choose what each holds, or name them in a header row: word, decoy, translation or notes.`,
  categories: msg`One column keeps repeating itself, so it may hold categories. Choose what each holds, or name them in a header row: word, decoy, translation or notes.`,
}

interface Columns {
  roles: ColumnRole[]
  doubt?: Message
}

/** A spreadsheet's name for a column: A for 0, AA for 26. */
export function columnLetter(column: number): string {
  const last = String.fromCharCode(65 + (column % 26))
  return column < 26 ? last : columnLetter(Math.floor(column / 26) - 1) + last
}

export function chosenColumns(
  labels: string[],
  chosen: NonNullable<ReadingChoices['columns']>,
): Columns {
  const roles = labels.map((): ColumnRole => 'unused')
  for (const { column, role } of chosen) {
    const at = [
      labels.findIndex((_, index) => `${index + 1}` === column),
      labels.findIndex((label) => label.toLowerCase() === column.toLowerCase()),
      labels.findIndex((_, index) => columnLetter(index) === column.toUpperCase()),
    ].find((index) => index >= 0)
    if (at === undefined)
      throw new Problem(
        msg`There is no column “${column}”. There are: ${{ columns: labels.map(shown).join(', ') }}.`,
      )
    if (roles[at] !== 'unused' && roles[at] !== role)
      throw new Problem(msg`Column “${column}” is chosen for two things. It can hold only one.`)
    roles[at] = role
  }
  return { roles, doubt: roles.includes('word') ? undefined : DOUBTS.noWords }
}

/** Whether a column keeps repeating itself, as categories do and words do not. */
function repeats(rows: Row[], column: number): boolean {
  const paired = rows.filter(({ cells }) => cells[column])
  const distinct = (valueOf: (row: Row) => string): number =>
    new Set(paired.map((row) => valueOf(row).toLowerCase())).size
  const different = distinct(({ cells }) => cells.join('\n'))
  return different >= 4 && distinct(({ cells }) => cells[column] ?? '') * 2 <= different
}

/** The columns whose headings name the words, likeliest first. */
function wordColumns(known: (HeadingRole | undefined)[], headings: string[]): number[] {
  const order = [...HEADING_ROLES.keys()]
  const rank = (column: number): number =>
    order.findIndex((key) => headingKey(headings[column] ?? '').startsWith(key))
  const columns = range(known.length)
  const named = columns.filter((column) => namesWords(known[column]))
  const vague = columns.filter((column) => known[column] === 'vague')
  return named.length > 0
    ? named
    : vague.sort((left, right) => rank(left) - rank(right)).slice(0, 1)
}

/** Goes by the headings that it knows. Of other columns of text, the word comes before its decoy. */
export function guessColumns(
  headings: string[],
  rows: Row[],
  width: number,
  { places, keyed }: { places: boolean; keyed: boolean },
): Columns {
  const byLanguage = languageRoles(headings, rows)
  const known = range(width).map(
    (column) => byLanguage[column] ?? headingRole(headings[column] ?? ''),
  )
  const texts = (column: number): number =>
    count(rows, ({ cells, problems }) => !problems?.[column] && /[^\d.)]/.test(cells[column] ?? ''))
  // A third column that few rows reach comes from stray commas.
  const unknown = range(width).filter(
    (at) => !known[at] && texts(at) > (at > 1 && !headings[at] ? rows.length / 3 : 0),
  )
  const [named, rival] = wordColumns(known, headings)
  const word =
    named ??
    unknown.shift() ??
    (headings.length === 0 ? rows[0]?.cells.findIndex(Boolean) : undefined)
  const roles = known.map((role, column): ColumnRole => {
    const ofLanguage = byLanguage[column]
    if (ofLanguage?.includes(':')) return ofLanguage
    const isFirst = (role === 'decoy' || role === 'translation') && known.indexOf(role) === column
    const isJob =
      role === 'job'
        ? places || known[word ?? -1] !== 'word'
        : places && !headings[column] && column > (word ?? 0)
    return column === word ? 'word' : isFirst ? role : isJob ? 'job' : 'unused'
  })
  if (word === undefined) return { roles, doubt: DOUBTS.noWords }
  if (rival !== undefined) return { roles, doubt: DOUBTS.twoLists }

  const [second, third] = unknown
  if (second === undefined || places || roles.includes('decoy')) return { roles }
  // Among languages, it is likelier to be one that Parlour does not have.
  if (byLanguage.some(Boolean)) return { roles }
  // Beside a column headed “word”, a table's unknown heading is likelier to be a note than a decoy.
  if (named !== undefined && headings[second] && !keyed) return { roles }
  const doubtUnlessNamed = (doubt: Message): Columns =>
    named === undefined ? { roles, doubt } : { roles }
  if (third !== undefined) return doubtUnlessNamed(DOUBTS.tooWide)
  if (repeats(rows, second) || repeats(rows, word)) return doubtUnlessNamed(DOUBTS.categories)
  roles[second] = 'decoy'
  return { roles }
}
