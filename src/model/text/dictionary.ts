/** Each is the npm package `dictionary-<name>`. English is American, and Portuguese Brazilian. */
export type DictionaryName = 'de' | 'en' | 'en-gb' | 'es' | 'fr' | 'pt'

type PartOfSpeech = 'noun' | 'verb' | 'adjective'

export interface Dictionaries {
  /** Case counts: a name or a German noun needs its capital. */
  has(name: DictionaryName, word: string): boolean
  /** The entries that the word is a form of, which may include itself. */
  stemsOf(name: DictionaryName, word: string): string[]
  /** An English word's dictionary form, or else the word itself. */
  lemmaOf(part: PartOfSpeech, word: string): string
}
