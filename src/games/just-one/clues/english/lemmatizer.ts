import { dictionaries } from 'virtual:dictionaries'
import { memoize } from '../../../../model/util/memoize'

const lemmatizer = {
  noun: memoize((word) => dictionaries.lemmaOf('noun', word)),
  verb: memoize((word) => dictionaries.lemmaOf('verb', word)),
  adjective: memoize((word) => dictionaries.lemmaOf('adjective', word)),
}

// The lemmatizer has no look-up, but it only takes an ending off when a real word is left.

export function isNoun(word: string): boolean {
  return lemmatizer.noun(`${word}s`) === word
}

export function isVerb(word: string): boolean {
  return lemmatizer.verb(`${word}s`) === word
}

export function isAdjective(word: string): boolean {
  return lemmatizer.adjective(`${word}est`) === word
}

export function isHeadword(word: string): boolean {
  return isNoun(word) || isVerb(word) || isAdjective(word)
}

/** The dictionary forms of a plural, a tense or a comparison. */
export function lemmasOf(word: string): string[] {
  // The lemmatizer would read "discuss" as the plural of "discus".
  if (word.endsWith('ss')) return []
  const lemmas = [lemmatizer.noun(word), verbLemma(word), lemmatizer.adjective(word)]
  return lemmas.filter((lemma) => lemma !== word)
}

export function isEnglish(word: string): boolean {
  const isAdverb = word.endsWith('ly') && isAdjective(word.slice(0, -2))
  return isHeadword(word) || isAdverb || lemmasOf(word).length > 0
}

/** Whether the last letter doubles before a vowel, as in hop and hopping. */
export function doublesItsEnd(stem: string): boolean {
  return /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem)
}

function verbLemma(word: string): string {
  const lemma = lemmatizer.verb(word)
  // The lemmatizer reads "hoping" as "hop", which would have doubled its p.
  const undoubled = word === `${lemma}ing` || word === `${lemma}ed`
  return undoubled && doublesItsEnd(lemma) && isVerb(`${lemma}e`) ? `${lemma}e` : lemma
}
