/** Each is the npm package `dictionary-<name>`. English is American, and Portuguese Brazilian. */
export type DictionaryName = 'de' | 'en' | 'en-gb' | 'es' | 'fr' | 'pt'

export interface Dictionary {
  /** Case counts: a name or a German noun needs its capital. */
  has(word: string): boolean
  /** The entries that the word is a form of, which may include itself. */
  stemsOf(word: string): string[]
}
