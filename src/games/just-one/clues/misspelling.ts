import { distance } from 'fastest-levenshtein'
import { at, range } from '../../../model/util/lists'

type IsWord = (word: string) => boolean

/** Whether two folded words are one word and a slip. Sees through a plural: parasoll and parasols. */
export function sameButMisspelt(one: string, other: string, isWord: IsWord): boolean {
  // Two real words are two clues, however alike they look: desert and dessert.
  if (isWord(one) && isWord(other)) return false
  return (
    isMisspelling(one, other, isWord) ||
    isMisspelling(one.replace(/s$/, ''), other.replace(/s$/, ''), isWord)
  )
}

function isMisspelling(one: string, other: string, isWord: IsWord): boolean {
  // One digit makes a different number.
  if (/\p{N}/u.test(one + other)) return false

  const length = Math.max(one.length, other.length)
  const realWords = [one, other].filter(isWord).length
  if (realWords === 2 || length < 4) return false
  // With no real word to go by, these may be two names or foreign words: casa and cama.
  if (realWords === 0) return length >= 7 && distance(one, other) <= 1

  if (undoubled(one) === undoubled(other) || isTransposition(one, other)) return true
  // People seldom get the first letter wrong.
  return one.charAt(0) === other.charAt(0) && distance(one, other) <= slipsAllowed(length)
}

function slipsAllowed(length: number): number {
  if (length >= 9) return 2
  return length >= 5 ? 1 : 0
}

function undoubled(word: string): string {
  return word.replace(/(.)\1+/gu, '$1')
}

/** Two nearby letters have changed places: rian, bycicle. */
function isTransposition(one: string, other: string): boolean {
  if (one.length !== other.length) return false
  const places = range(one.length).filter((place) => one[place] !== other[place])
  if (places.length !== 2) return false
  const first = at(places, 0)
  const second = at(places, 1)
  return second - first <= 2 && one[first] === other[second] && one[second] === other[first]
}
