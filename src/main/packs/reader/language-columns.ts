import type { ColumnRole } from '../../../model/packs/pack-preview'
import { LANGUAGE_CODES, namesOfLanguage, primaryOf } from '../../../model/text/languages'
import { searchKey } from '../../../model/text/text'
import { headingRole, namesWords } from './headings'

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

/** Reads “Español”, “es”, “word (German)” or “Deutsch decoy”. */
export function languageHeading(
  heading: string,
): { part: 'word' | 'decoy'; code: string } | undefined {
  const words = searchKey(heading.slice(0, 80)).match(/[\p{L}\p{N}]+/gu) ?? []
  const [code] = words.flatMap((word) => CODES_BY_NAME.get(word) ?? [])
  const rest = words.filter((word) => CODES_BY_NAME.get(word) !== code && !REGION.test(word))
  const role = rest.length > 0 ? headingRole(rest.join(' ')) : 'word'
  const part = namesWords(role) ? 'word' : role
  return code && (part === 'word' || part === 'decoy') ? { part, code } : undefined
}

/**
 * The role of each column that a language heads. Where no other column is the word's, that of Parlour's
 * first language is, so that lists with their columns in different orders can go in one pack.
 */
export function languageRoles(headings: string[]): (ColumnRole | undefined)[] {
  const named = headings.map(languageHeading)
  const codes = named.flatMap((heading) => (heading?.part === 'word' ? heading.code : []))
  const roles = headings.filter((_, column) => !named[column]).map(headingRole)
  const hasWords = roles.some(namesWords) || roles.includes('vague')
  if (!hasWords && codes.length < 2) return []
  const main = hasWords ? null : (LANGUAGE_CODES.find((code) => codes.includes(code)) ?? codes[0])
  return named.map((heading) => {
    if (!heading || heading.code === main) return heading?.part
    if (LANGUAGE_CODES.includes(heading.code)) return `${heading.part}:${heading.code}` as const
    return heading.part === 'word' && codes.length === (hasWords ? 1 : 2) ? 'translation' : 'unused'
  })
}
