import { dictionaryOf } from '../dictionary'
import type { Rewrite } from '../language'
import { memoize } from '../../../../model/util/memoize'
import { capitalised } from '../text'

const dictionaries = [dictionaryOf('en'), dictionaryOf('en-gb')]

/** Applied to both words, so each need only bring the two spellings to the same letters. */
const differences: Rewrite[] = [
  [/^aero/, 'air'],
  [/^gaol/, 'jail'],
  [/^moust/, 'must'],
  [/aught/, 'aft'],
  [/(?<=.)ou(?=[rl])/g, 'o'],
  [/(?<=.[iy])z/g, 's'],
  [/(?<=.[bcghtv])(re|er)(?!e)/g, 'r'],
  [/(?<=[bcghtv])red$/, 'rd'],
  [/[ao]e(?=.)/g, 'e'],
  [/([gl])\1/g, '$1'],
  [/(?<=en|ti)c(?=e|ing)/, 's'],
  [/(?<=og)ue?/, ''],
  [/(?<=gram)me|(?<=et)te/, ''],
  [/(?<=.{2})e(?=able|ing|ment)/, ''],
  [/ph/g, 'f'],
  [/^sc/, 'sk'],
  [/que/, 'ck'],
  [/ough/, 'ow'],
  [/xion/, 'ction'],
  [/e?y/g, 'i'],
]

const neutral = memoize((word) =>
  differences.reduce((text, [pattern, letters]) => text.replace(pattern, letters), word),
)

/** Case counts, so that names can be left out. */
export function isListed(word: string): boolean {
  return dictionaries.some((dictionary) => dictionary.has(word))
}

/** Colour and color, but not four and for, which both countries write. */
export function areVariants(one: string, other: string): boolean {
  return neutral(one) === neutral(other) && !(isShared(one) && isShared(other))
}

function isShared(word: string): boolean {
  return dictionaries.every((dictionary) => dictionary.has(capitalised(word)))
}
