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
    value, card, front, first, main, original, citizen, majority, civil, label`,
  decoy: `decoy, partner, pair, related, similar, undercover, imposter, impostor, spy, fake,
    minority, alternative, alternate, alt, second, word 2, word b, other half, leurre, köder,
    lockwort, señuelo, isca, esca, lokwoord, おとり, 卧底, 卧底词, шпион`,
  translation: `translation, translated, back, traduction, übersetzung, traducción, tradução, traduzione,
    vertaling, tłumaczenie, перевод, 翻译, 翻訳, 번역, ترجمة`,
  category:
    'category, categories, theme, topic, kategorie, catégorie, categoría, categoria, カテゴリー',
  hint: 'hint, clue, tipp, hinweis, pista, ayuda, indice, coup de pouce, dica, ヒント, 手がかり',
  level: 'level, difficulty, stufe, niveau, nivel, nível, レベル',
  definition: 'definition, meaning, description, définition, definición, definição, 定義, 意味',
  job: 'job, role, occupation, rolle, rôle, rol',
  unused: `#, id, no, nr, number, index, tag, type, note, remark, comment, language, source, author,
    count, timestamp, email, image, icon, emoji, url, guid, notetype, deck`,
}

const ROLES = new Map(
  Object.entries(HEADINGS).flatMap(([role, headings]) =>
    headings.split(',').map((heading) => [keyOf(heading), role as HeadingRole] as const),
  ),
)

/** Makes “Decoy (optional):”, “word_1” and “secretWord” comparable with the lists above. */
function keyOf(heading: string): string {
  const plain = heading.slice(0, 80).normalize('NFKC').toLowerCase()
  return plain.replace(/\(.*\)|[\s_:.*-]/g, '')
}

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
