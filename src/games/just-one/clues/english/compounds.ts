import { splitsOf } from '../splits'
import { falseHalves, shortHalves } from './exceptions'
import { isEnglish, isHeadword, lemmasOf } from './lemmatizer'
import { isListed } from './spellings'

export function isHalfOf(word: string, compound: string): boolean {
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
