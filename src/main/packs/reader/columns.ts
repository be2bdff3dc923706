import { msg } from '@lingui/core/macro'
import type { ColumnRole, ReadingChoices } from '../../../model/packs/pack-preview'
import type { Message } from '../../../model/text/message'
import { count, range, unique } from '../../../model/util/lists'
import { Problem } from '../../problem'
import { headingRole, namesWords } from './headings'
import { languageRoles } from './language-columns'
import { shown, type List, type Row } from './rows'

const DOUBTS = {
  noWords: msg`No column is headed “word”. Choose the column that holds the words, or give it that heading.`,
  twoLists: msg`It names more than one list of words. Choose one, or rename the other “decoy” or “translation”.`,
  tooWide: msg`There are more than two columns. Choose what each holds, or name them in a header row: word, decoy, translation or notes.`,
  second: msg`The other column may hold decoys, categories or definitions. Choose what each holds, or name them in a header row.`,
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

export function chosenColumns(labels: string[], chosen: ReadingChoices['columns'] = []): Columns {
  const roles = labels.map((): ColumnRole => 'unused')
  const columns = labels.map(shown).join(', ')
  const names = [
    labels.map((_, at) => `${at + 1}`),
    labels,
    labels.map((_, at) => columnLetter(at)),
  ].flat()
  for (const { column, role } of chosen) {
    const at =
      names.findIndex((name) => name.toLowerCase() === column.toLowerCase()) % labels.length
    if (!roles[at]) throw new Problem(msg`There is no column “${column}”. There are: ${columns}.`)
    if (roles[at] !== 'unused' && roles[at] !== role)
      throw new Problem(msg`Column “${column}” is chosen for two things. It can hold only one.`)
    roles[at] = role
  }
  return { roles, doubt: roles.includes('word') ? undefined : DOUBTS.noWords }
}

/** Chinese and Japanese have no spaces, and about two characters to a word. */
const wordsIn = (text = ''): number =>
  text.match(/[\u3040-\u9fff]{1,2}|[^\s\u3040-\u9fff]+/g)?.length ?? 0

/** A title may be as long, but then so is its decoy. */
export function isSentence(text?: string, word?: string, least = 5): boolean {
  return wordsIn(text) >= Math.max(least, 2 * wordsIn(word))
}

/** What a column with no heading holds, beside that of the words. Undefined where it is unclear. */
function secondRole(rows: Row[], word: number, second: number): ColumnRole | undefined {
  const pairs = rows
    .slice(0, 1000)
    .flatMap(({ cells }) => (cells[second] ? [[cells[word], cells[second]]] : []))
  const longerThan = (least: number): number =>
    count(pairs, ([first, text]) => isSentence(text, first, least))
  if (longerThan(5) * 2 > pairs.length) return 'definition'
  // Categories keep repeating themselves, and words do not.
  const different = unique(pairs.map(String)).length
  const repeats = [0, 1].some(
    (side) => unique(pairs.map((pair) => pair[side])).length * 2 <= different,
  )
  return longerThan(3) * 3 > pairs.length || (different >= 4 && repeats) ? undefined : 'decoy'
}

/** Goes by the headings that it knows. Of other columns of text, the word comes first. */
export function guessColumns(
  headings: string[],
  { rows, keys, kind, areFlashcards }: List,
  width: number,
): Columns {
  const byLanguage = areFlashcards ? [] : languageRoles(headings)
  const known = range(width).map((at) => byLanguage[at] ?? headingRole(headings[at]))
  const texts = (at: number): number =>
    count(rows, ({ cells, problems }) => !problems?.[at] && /[^\d.)]/.test(cells[at] ?? ''))
  // A third column that few rows reach comes from stray commas.
  const unknown = range(width).filter(
    (at) => !known[at] && texts(at) > (at > 1 && !headings[at] ? rows.length / 3 : 0),
  )
  const [named, rival] = range(width).filter((at) =>
    known.some(namesWords) ? namesWords(known[at]) : known[at] === 'vague',
  )
  const word = named ?? unknown.shift() ?? (headings.length === 0 ? 0 : -1)
  const arePlaces = kind === 'locations'
  const roles = known.map((role, at): ColumnRole => {
    if (at === word) return 'word'
    if (role === 'job') return arePlaces || known[word] !== 'word' ? role : 'unused'
    if (!role) return arePlaces && !headings[at] && at > word ? 'job' : 'unused'
    return role === 'vague' || role === 'word' || role === 'location' || known.indexOf(role) < at
      ? 'unused'
      : role
  })
  if (word < 0) return { roles, doubt: DOUBTS.noWords }
  const isHeadedTwice = headings.some(
    (heading, at) => known[at] === 'decoy' && headings.indexOf(heading) < at,
  )
  if (rival !== undefined || isHeadedTwice) return { roles, doubt: DOUBTS.twoLists }

  const [second, third] = unknown
  if (second === undefined || roles.includes(areFlashcards ? 'translation' : 'decoy') || arePlaces)
    return { roles }
  const role = secondRole(rows, word, second)
  if (areFlashcards)
    return {
      roles: roles.with(
        second,
        role === 'definition' && !roles.includes(role) ? role : 'translation',
      ),
    }
  // Beside a column headed “word”, an unknown heading is likelier to be a note than a decoy.
  if (named !== undefined && headings[second] && (!keys || byLanguage.some(Boolean)))
    return { roles }
  if (role && !roles.includes(role) && third === undefined)
    return { roles: roles.with(second, role) }
  return named === undefined ? { roles, doubt: third ? DOUBTS.tooWide : DOUBTS.second } : { roles }
}
