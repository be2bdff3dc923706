import { LANGUAGE_CODES, namesOfLanguage, primaryOf } from '../../../model/text/languages'
import { count, range } from '../../../model/util/lists'
import type { ColumnRole } from '../../../model/packs/pack-preview'
import { searchKey } from '../../../model/text/text'
import { headingKey, headingRole, namesWords } from './headings'
import type { Row } from './rows'

// A table may have a column for each language, and one for each language's decoys.

/** What may follow a language's name, as in “English (UK)” or “pt-BR”. */
const REGION = /^([a-z]{2}|brasil|brazil|brazilian|brasileiro)$/

/** Common ones that Parlour lacks, known so that their names are not taken for entries. */
const OTHER_LANGUAGES = 'ar cs da el fi he hi hu id it ko nl no pl ro ru sv tr uk vi zh'.split(' ')

const ownName = (code: string): string =>
  new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code

const CODES_BY_NAME = new Map([
  ['jp', 'ja'],
  ...LANGUAGE_CODES.map((code) => [primaryOf(code), code] as const),
  ...[...LANGUAGE_CODES, ...OTHER_LANGUAGES].flatMap((code) =>
    [ownName(primaryOf(code)), ...Object.values(namesOfLanguage(code))].map(
      (name) => [searchKey(name), code] as const,
    ),
  ),
])

interface LanguageHeading {
  part: 'word' | 'decoy'
  language: string
}

/** Reads “Español”, “es”, “word (German)” or “Deutsch decoy”. */
function languageHeading(heading: string): LanguageHeading | undefined {
  const words = searchKey(heading.slice(0, 80)).match(/[\p{L}\p{N}]+/gu) ?? []
  const [language] = words.flatMap((word) => CODES_BY_NAME.get(word) ?? [])
  if (language === undefined) return undefined
  const rest = words.filter((word) => CODES_BY_NAME.get(word) !== language && !REGION.test(word))
  const role = rest.length > 0 ? headingRole(rest.join(' ')) : 'word'
  if (namesWords(role)) return { part: 'word', language }
  return role === 'decoy' ? { part: 'decoy', language } : undefined
}

/** Whether some cells name two languages or more. */
export function namesLanguages(cells: string[]): boolean {
  return new Set(cells.flatMap((cell) => languageHeading(cell)?.language ?? [])).size > 1
}

/** Where each language is followed by a column headed just “decoy”, that is its own. */
function languageHeadings(headings: string[]): (LanguageHeading | undefined)[] {
  const named = headings.map(languageHeading)
  const isBareDecoy = (column: number): boolean =>
    !named[column] && headingRole(headings[column] ?? '') === 'decoy'
  if (count(range(headings.length), isBareDecoy) < 2) return named
  return named.map((heading, column) => {
    const before = named[column - 1]
    return isBareDecoy(column) && before ? { ...before, part: 'decoy' } : heading
  })
}

/**
 * The role of each column that a language heads. Where no other column is the word's, that of Parlour's
 * first language is, so that lists with their columns in different orders can go in one pack.
 */
export function languageRoles(headings: string[], rows: Row[]): (ColumnRole | undefined)[] {
  const named = languageHeadings(headings)
  const hasWords = headings.some(
    (heading, at) =>
      !named[at] && (namesWords(headingRole(heading)) || headingKey(heading) === 'text'),
  )
  // With no column of words, a list of languages has no header: its first row is one of its entries.
  const listsLanguages = rows
    .slice(0, 10)
    .some(({ cells }) => namesLanguages(cells.slice(0, headings.length)))
  if (!hasWords && (listsLanguages || !namesLanguages(headings))) return []
  const languages = named.flatMap((heading) => (heading?.part === 'word' ? heading.language : []))
  const main = hasWords
    ? null
    : (LANGUAGE_CODES.find((code) => languages.includes(code)) ?? languages[0])
  const roles = named.map((heading): ColumnRole | undefined => {
    if (!heading || (!hasWords && !languages.includes(heading.language))) return undefined
    const { part, language } = heading
    if (language === main) return part
    if (LANGUAGE_CODES.includes(language)) return `${part}:${language}`
    return !hasWords && part === 'word' && languages.length === 2 ? 'translation' : 'unused'
  })
  return roles.map((role, column) => (role && roles.indexOf(role) < column ? 'unused' : role))
}
