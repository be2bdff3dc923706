import type { DictionaryName } from '../../../model/text/dictionary'

/** What is known of a language's words. All but `fold` take words that have been folded. */
export interface Language {
  dictionaries: DictionaryName[]
  /** The text without the differences that never make another word. */
  fold(text: string): string
  /** Words of a prompt that carry no meaning, and so may be clues. */
  fillerWords: readonly string[]
  capitalMarksName: boolean
  /** False where there is no dictionary. */
  isWord(word: string): boolean
  sameFamily(one: string, other: string): boolean
  sameButMisspelt(one: string, other: string): boolean
  /** Rain is half of rainbow. */
  isHalfOf(word: string, compound: string): boolean
}

/** A pattern and its replacement. */
export type Rewrite = readonly [RegExp, string]
