import type { ColumnRole } from '../../../model/packs/pack-preview'
import { LANGUAGE_CODES, namesOfLanguage, primaryOf } from '../../../model/text/languages'
import { searchKey } from '../../../model/text/text'
import { entries } from '../../../model/util/lists'

/** A `vague` heading names the words only where no `word` or `location` heading does. */
export type HeadingRole = ColumnRole | 'location' | 'vague'
type Part = 'word' | 'decoy'

const HEADINGS: Record<Exclude<HeadingRole, `${string}:${string}`>, string> = {
  word: `word, word 1, word a, word list, first word, main word, secret word, real word, common word, your word,
    civilian, citizen word, majority word, normal word, mot, wort, wörter, begriff, begriffe,
    palabra, palavra, parola, parole, woord, woorden, ord, słowo, слово, слова, 单词, 词语, 平民, 平民词, мирный,
    単語, お題, 단어, كلمة`,
  location: 'location, location name, lieu, lieux, ort, orte, lugar, lugares, 場所',
  vague: `text, name, title, entry, entries, term, phrase, prompt, item, place, answer, secret,
    value, card, front, first, main, original, citizen, majority, civil, label, vocab, vocabulary`,
  decoy: `decoy, partner, pair, related, similar, undercover, imposter, impostor, spy, fake,
    minority, alternative, alternate, alt, second, word 2, word b, other half, leurre, köder,
    lockwort, señuelo, isca, esca, lokwoord, おとり, 卧底, 卧底词, шпион`,
  translation: `translation, translated, back, traduction, übersetzung, traducción, tradução, traduzione,
    vertaling, tłumaczenie, перевод, 翻译, 翻訳, 번역, ترجمة`,
  category: `category, categories, theme, topic, kategorie, catégorie, categoría, categoria, カテゴリー`,
  hint: `hint, clue, tipp, hinweis, anhaltspunkt, pista, ayuda, indice, coup de pouce, dica, ヒント, 手がかり`,
  level: 'level, difficulty, stufe, niveau, nivel, nível, レベル',
  definition: 'definition, meaning, description, définition, definición, definição, 定義, 意味',
  answer: 'answer type, answer kind, answered with',
  job: 'job, role, occupation, rolle, rôle, rol',
  unused: `#, id, no, nr, number, index, tag, type, note, remark, comment, language, source, author,
    count, timestamp, email, image, icon, emoji, url, guid, notetype, deck`,
}

/** Makes “Decoy (optional):”, “word_1” and “secretWord” comparable with the lists above. */
function keyOf(heading: string): string {
  const plain = heading.slice(0, 80).normalize('NFKC').toLowerCase()
  return plain.replace(/\(.*\)|[\s_:.*-]/g, '')
}

const ROLES = new Map<string, HeadingRole>()
for (const [role, headings] of entries(HEADINGS))
  for (const heading of headings.split(',')) ROLES.set(keyOf(heading), role)

export function headingRole(heading = ''): HeadingRole | undefined {
  const key = keyOf(heading)
  const singular = key.replace(/(?<=...)s$/, '')
  // “Decoy word” and “Role 2” are headings, but “Location 2” and “Level 2” may well be entries.
  const stem = ROLES.get(singular.replace(/(word|\d+)$/, ''))
  const byStem = stem === 'decoy' || stem === 'translation' || stem === 'job' ? stem : undefined
  return ROLES.get(key) ?? ROLES.get(singular) ?? byStem
}

export const namesWords = (role?: HeadingRole): boolean => role === 'word' || role === 'location'
export const namesPartner = (role?: HeadingRole): boolean =>
  role === 'decoy' || role === 'translation'

/** What may follow a language's name, as in “English (UK)” or “pt-BR”. */
const REGION = /^([a-z]{2}|brasil|brazil|brazilian|brasileiro)$/
/** Common ones that Parlour lacks, known so that their names are not taken for entries. */
const OTHER_LANGUAGES = 'ar cs da el fi he hi hu id it ko nl no pl ro ru sv tr uk vi zh'.split(' ')
const CODES_BY_NAME = new Map([['jp', 'ja']])
for (const code of [...LANGUAGE_CODES, ...OTHER_LANGUAGES]) {
  const own = new Intl.DisplayNames(code, { type: 'language' }).of(primaryOf(code)) ?? code
  const names = [own, ...Object.values(namesOfLanguage(code))]
  if (LANGUAGE_CODES.includes(code)) names.push(primaryOf(code))
  for (const name of names) CODES_BY_NAME.set(searchKey(name), code)
}

/** Reads “Español”, “es”, “word (German)” or “Deutsch decoy”. */
export function languageHeading(heading: string): { part: Part; code: string } | undefined {
  const words = searchKey(heading.slice(0, 80)).match(/[\p{L}\p{N}]+/gu) ?? []
  const [code] = words.flatMap((word) => CODES_BY_NAME.get(word) ?? [])
  const rest = words.filter((word) => CODES_BY_NAME.get(word) !== code && !REGION.test(word))
  const role = rest.length > 0 ? headingRole(rest.join(' ')) : 'word'
  const part = namesWords(role) ? 'word' : role
  return code && (part === 'word' || part === 'decoy') ? { part, code } : undefined
}

/** With no column headed “word”, Parlour's first language is the word's, in any order of columns. */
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
