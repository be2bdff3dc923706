import { isMarkedAsTitle } from '../../../model/text/pasted-text'
import { namesWords, headingRole } from './headings'
import { namesLanguages } from './language-columns'
import { filled, followsGap, type List, type Row } from './rows'

// Which rows at the top are not entries: the titles and the header.

/** How many rows may come before the header. */
const MAX_TITLE_ROWS = 10
const SURE_TITLE = /\s(words|locations)$|\bword ?list\b/i
const LIKELY_TITLE = /\b(words?|list|pack|pairs|locations|report|export|night|party|game)\b/i
/** How programs name columns, and “word” in a few languages. */
const COLUMN_NAME =
  /\p{L}_[\p{L}\d]|^\p{Ll}{2,}\p{Lu}\p{Ll}|^[Cc]olumn ?\d$|(?:\b[Ww]ord|[Ww]ort|[Pp]alabra|[Сс]лово|词|詞|語|단어)\s?[\dab]?$/u

/** A header of words that we do not know shows by its form, which the rows below it lack. */
function standsOut(row: Row, below: Row[]): boolean {
  const isNamed = (each: Row): boolean =>
    filled(each).every((cell) => COLUMN_NAME.test(cell) || headingRole(cell))
  if (isNamed(row) && filled(row).some((cell) => COLUMN_NAME.test(cell)))
    return below.length > 0 && !below.some(isNamed)
  const capitalised = filled(row).every((cell) => /^\p{Lu}/u.test(cell))
  return capitalised && below.length >= 5 && below.every(({ source }) => !/\p{Lu}/u.test(source))
}

/** The index of the header, or -1. Headings are ordinary words too, so those above must be titles. */
export function findHeader({ rows, isTable }: Pick<List, 'rows' | 'isTable'>): number {
  const top = rows.slice(0, MAX_TITLE_ROWS + 1)
  const roles = top.map((row) => filled(row).slice(0, 100).map(headingRole))
  const clear = roles.findIndex(
    (own) => own.some(namesWords) && own.some((role) => role === 'decoy' || role === 'translation'),
  )
  if (clear >= 0) return clear

  // In a list of languages, other rows name them too.
  const ofLanguages = top.flatMap((row, index) =>
    namesLanguages(filled(row).slice(0, 100)) ? index : [],
  )
  const [byLanguage = -1] = ofLanguages
  const isUnderTitles = top.slice(0, byLanguage).every((title) => filled(title).length < 2)
  if (ofLanguages.length === 1 && isUnderTitles && byLanguage < rows.length - 1) return byLanguage

  const hasNamesForm = (row: Row, index: number): boolean =>
    standsOut(row, rows.slice(index + 1, index + 50))
  const wide = top.findIndex((row, index) => {
    const own = roles[index] ?? []
    const isWidest = top.slice(0, index).every((title) => filled(title).length < own.length)
    const known = own.filter(Boolean)
    const named =
      own.some(namesWords) ||
      own.includes('translation') ||
      (known.length > 1 && known.some((role) => role !== 'vague'))
    return own.length > 1 && isWidest && (named || hasNamesForm(row, index))
  })
  if (wide >= 0) return wide

  return top.findIndex((row, index) => {
    const [role] = roles[index] ?? []
    if (filled(row).length > 1) return false
    if (index === 0 && isTable && ['vague', 'decoy', 'translation'].includes(role ?? ''))
      return true
    if (index === 0 && /^\w+_\w+$/.test(row.source) && hasNamesForm(row, index)) return true
    const titled = top
      .slice(0, index)
      .every(({ source }) => source.includes(' ') || isMarkedAsTitle(source))
    return namesWords(role) && index <= 3 && (titled || (index === 1 && isTable))
  })
}

/** A lone “word” straight below other lines may be the header under a title, or one more entry. */
export function isDoubtfulHeader(header: Row, titles: Row[], isTable?: boolean): boolean {
  const titled = titles.some(({ source }) => LIKELY_TITLE.test(source) || isMarkedAsTitle(source))
  return filled(header).length === 1 && !isTable && !titled && !followsGap(header, titles.at(-1))
}

/** Whether the first row is a phrase that stands apart, in a list that is not double-spaced. */
export function mayStartWithTitle([first, second, third]: Row[]): boolean {
  if (!first?.source.includes(' ') || !second) return false
  return followsGap(second, first) && !(third && followsGap(third, second))
}

/** Whether the first row of a list with no header is its title. It is an entry unless it shows. */
export function startsWithTitle([first, second, ...rest]: Row[]): boolean {
  if (!first || !second || first.marked || filled(first).length > 1) return false
  if (SURE_TITLE.test(first.source) || isMarkedAsTitle(first.source) || second.marked) return true
  const signs = [
    LIKELY_TITLE.test(first.source),
    mayStartWithTitle([first, second, ...rest]),
    [second, ...rest].every((row) => filled(row).length > 1),
  ]
  return first.source.includes(' ') && signs.filter(Boolean).length >= 2
}
