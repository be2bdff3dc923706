import { memoize } from '../util/memoize'

export interface Language {
  /** Its own name for itself. */
  name: string
  /** Decides how dates, numbers, lists and plurals are written. */
  locale: string
  /** What stands between the items of a list, where that is not a comma and a space. */
  comma?: string
  /** What stands between sentences, where that is not a space. */
  space?: string
}

/** Each has a catalogue in `src/locales`, named after its code. */
export const LANGUAGES: Record<string, Language> = {
  en: { name: 'English', locale: 'en-GB' },
  es: { name: 'Español', locale: 'es' },
  de: { name: 'Deutsch', locale: 'de' },
  fr: { name: 'Français', locale: 'fr' },
  'pt-BR': { name: 'Português', locale: 'pt-BR' },
  ja: { name: '日本語', locale: 'ja', comma: '、', space: '' },
}

export const LANGUAGE_CODES = Object.keys(LANGUAGES)
export const ENGLISH = 'en'

export function languageName(code: string): string {
  return LANGUAGES[code]?.name ?? code
}

/** “pt” for “pt-BR”, or for a system's “pt_PT.UTF-8”. */
export function primaryOf(tag: string): string {
  return tag.toLowerCase().replace(/[^a-z].*/, '')
}

/** The first of someone's languages that Parlour has, whatever its region. */
export function firstKnown(tags: readonly string[]): string | undefined {
  return tags.flatMap((tag) =>
    LANGUAGE_CODES.filter((code) => primaryOf(code) === primaryOf(tag)),
  )[0]
}

// Making `Intl`'s tables is slow.
const namesIn = memoize((reader) => new Intl.DisplayNames(reader, { type: 'language' }))

/** What each language calls that one: “German”, “alemán”. */
export const namesOfLanguage = memoize((code): Record<string, string> => {
  const nameIn = (reader: string): string => namesIn(reader).of(primaryOf(code)) ?? code

  return Object.fromEntries(LANGUAGE_CODES.map((reader) => [reader, nameIn(reader)]))
})
