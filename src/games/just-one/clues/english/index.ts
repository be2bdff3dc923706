import { comparable } from '../../../../model/text/spelling'
import type { Language } from '../language'
import { sameButMisspelt } from '../misspelling'
import { memoize } from '../../../../model/util/memoize'
import { capitalised, splitsOf } from '../text'
import { falseHalves, shortHalves } from './exceptions'
import { ancestorsOf } from './family'
import { isEnglish, isHeadword, lemmasOf } from './lemmatizer'
import { areVariants, isListed } from './spellings'

const isWord = memoize((word) => isEnglish(word) || isListed(capitalised(word)))
const familyOf = memoize((word) => [...ancestorsOf(word)])

function sameFamily(one: string, other: string): boolean {
  return familyOf(one).some((ancestor) =>
    familyOf(other).some((each) => each === ancestor || areVariants(each, ancestor)),
  )
}

function isHalfOf(word: string, compound: string): boolean {
  const halves = [word, ...lemmasOf(word)].filter(
    (half) => half.length > 3 || shortHalves.includes(half),
  )
  // An ending is no half: tearing is not tea and ring.
  const whole = lemmasOf(compound)[0] ?? compound
  return halves.some((half) =>
    splitsOf(half, whole).some(({ rest, restIsLast }) => {
      // The lemmatizer knows names too, like the Hus in husband.
      if (!isListed(rest) || falseHalves.includes(restIsLast ? rest : half)) return false
      return restIsLast ? isEnglish(rest) : isHeadword(rest)
    }),
  )
}

export const english: Language = {
  dictionaries: ['en', 'en-gb'],
  // Accents are optional in English.
  fold: comparable,
  fillerWords: ['a', 'an', 'and', 'of', 'the'],
  capitalMarksName: true,
  isWord,
  sameFamily,
  sameButMisspelt: (one, other) => sameButMisspelt(one, other, isWord),
  isHalfOf,
}
