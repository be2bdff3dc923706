import type { ColumnRole } from '../../../model/packs/pack-preview'

/** A `vague` heading names the words only where no `word` or `location` heading does. */
export type HeadingRole = ColumnRole | 'location' | 'vague'

const HEADINGS: Record<Exclude<HeadingRole, `${string}:${string}`>, string> = {
  word: `word, word 1, word a, word list, first word, main word, secret word, real word, common word, your word,
    civilian, citizen word, majority word, normal word, mot, wort, wörter, begriff, begriffe,
    palabra, palavra, parola, parole, woord, woorden, ord, słowo, слово, слова, 单词, 词语, 平民, 平民词, мирный,
    単語, お題, 단어, كلمة`,
  location: 'location, location name, lieu, lieux, ort, orte, lugar, lugares, 場所',
  vague: `text, name, title, entry, entries, term, phrase, prompt, item, place, answer, secret,
    value, card, first, main, original, citizen, majority, civil, label`,
  decoy: `decoy, partner, pair, related, similar, undercover, imposter, impostor, spy, fake,
    minority, alternative, alternate, alt, second, word 2, word b, other half, leurre, köder,
    lockwort, señuelo, isca, esca, lokwoord, おとり, 卧底, 卧底词, шпион`,
  translation: `translation, translated, traduction, übersetzung, traducción, tradução, traduzione,
    vertaling, tłumaczenie, перевод, 翻译, 翻訳, 번역, ترجمة`,
  job: 'job, role, occupation, rolle, rôle, rol',
  unused: `#, id, no, nr, number, index, category, categories, theme, topic, tag, type, note, remark,
    comment, description, definition, hint, clue, difficulty, level, language, source, author, count,
    timestamp, email, image, icon, emoji, url, english, french, german, spanish, kategorie, catégorie, categoría`,
}

/** In the order above, which is also that of preference. */
export const HEADING_ROLES = new Map(
  Object.entries(HEADINGS).flatMap(([role, headings]) =>
    headings.split(',').map((heading) => [headingKey(heading), role as HeadingRole] as const),
  ),
)

/** Makes “Decoy (optional):”, “word_1” and “secretWord” comparable with the lists above. */
export function headingKey(heading: string): string {
  return heading
    .slice(0, 80)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|[\s_:.*-]/g, '')
}

export function headingRole(heading: string): HeadingRole | undefined {
  const key = headingKey(heading)
  const singular = key.replace(/(?<=...)s$/, '')
  // “Decoy word” and “Role 2” are headings, but “Location 2” may well be an entry.
  const stem = HEADING_ROLES.get(singular.replace(/(word|\d+)$/, ''))
  const byStem = namesWords(stem) || stem === 'vague' ? undefined : stem
  return HEADING_ROLES.get(key) ?? HEADING_ROLES.get(singular) ?? byStem
}

export function namesWords(role: HeadingRole | undefined): boolean {
  return role === 'word' || role === 'location'
}
