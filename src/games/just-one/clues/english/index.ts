import type { Language } from '../language'
import { sameButMisspelt } from '../misspelling'
import { memoize } from '../../../../model/util/memoize'
import { capitalised, comparable } from '../text'
import { isHalfOf } from './compounds'
import { ancestorsOf } from './family'
import { isEnglish } from './lemmatizer'
import { areVariants, isListed } from './spellings'

const isWord = memoize((word) => isEnglish(word) || isListed(capitalised(word)))
const familyOf = memoize((word) => [...ancestorsOf(word)])

function sameFamily(one: string, other: string): boolean {
  return familyOf(one).some((ancestor) =>
    familyOf(other).some((each) => each === ancestor || areVariants(each, ancestor)),
  )
}

export const english: Language = {
  // Accents are optional in English.
  fold: comparable,
  fillerWords: ['a', 'an', 'and', 'of', 'the'],
  capitalMarksName: true,
  isWord,
  sameFamily,
  sameButMisspelt: (one, other) => sameButMisspelt(one, other, isWord),
  isHalfOf,
}
