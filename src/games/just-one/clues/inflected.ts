import { comparable, spellingOf } from '../../../model/text/spelling'
import type { Dictionary } from './dictionary'
import type { Language, Rewrite } from './language'
import { sameButMisspelt } from './misspelling'
import { memoize } from '../../../model/util/memoize'
import { capitalised } from './text'

export interface Listing {
  /** Whether the dictionary has the word in its own right, and not just as a form of another. */
  isEntry: boolean
  stems: string[]
}

interface Grammar {
  dictionary: Dictionary
  fillerWords: readonly string[]
  /** What a word is a form of, given what the dictionary says of it. */
  basesOf(word: string, listing: Listing): string[]
}

/** A language whose families are a word's inflections, and whose accents tell words apart. */
export function inflectedLanguage({ dictionary, fillerWords, basesOf }: Grammar): Language {
  const isWord = memoize((word) => dictionary.has(capitalised(word)))

  const lemmasOf = memoize((word) => {
    const listed = dictionary.stemsOf(capitalised(word))
    const isEntry = listed.some((stem) => spellingOf(stem) === word && dictionary.has(stem))
    // A prefix makes another word: aprecio is no form of precio.
    const stems = listed
      .map(spellingOf)
      .filter((stem) => comparable(stem)[0] === comparable(word)[0])
    // An entry stands for itself: casa is a house before it is a form of casar, as caso is too.
    return [word, ...(isEntry ? [] : stems), ...basesOf(word, { isEntry, stems })]
  })

  function sameFamily(one: string, other: string): boolean {
    // Año and ano are two words, but arbol is only árbol without its accent.
    const fold = isWord(one) && isWord(other) ? (word: string): string => word : comparable
    const lemmas = lemmasOf(one).map(fold)
    return lemmasOf(other).some((lemma) => lemmas.includes(fold(lemma)))
  }

  return {
    dictionaries: [dictionary.name],
    fold: spellingOf,
    fillerWords,
    capitalMarksName: true,
    isWord,
    sameFamily,
    sameButMisspelt: (one, other) => sameButMisspelt(one, other, isWord),
    isHalfOf: () => false,
  }
}

/** The word as each rule that fits it would leave it. */
export function rewritings(word: string, rules: readonly Rewrite[]): string[] {
  return rules
    .map(([pattern, ending]) => word.replace(pattern, ending))
    .filter((each) => each !== word)
}
