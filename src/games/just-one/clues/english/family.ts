import {
  doublesItsEnd,
  isAdjective,
  isEnglish,
  isHeadword,
  isNoun,
  isVerb,
  lemmasOf,
} from './lemmatizer'
import { irregularBases, standAloneWords } from './exceptions'

interface Ending {
  suffixes: string[]
  /** What the word must be without the ending. */
  base: (word: string) => boolean
  /** What it must be with the ending. */
  whole?: (word: string) => boolean
  /** Short bases match by accident, like the can in canal. */
  shortestBase?: number
}

const isNotVerb = (word: string): boolean => !isVerb(word)

// A stemmer would be shorter, but merges universe with university.
const endings: Ending[] = [
  // A name for a doer is rarely a verb itself: one can corner, but not teacher.
  { suffixes: ['er', 'or'], base: isVerb, whole: isNotVerb },
  { suffixes: ['ment', 'able', 'ation', 'ery'], base: isVerb },
  { suffixes: ['ion', 'ive'], base: (word) => isVerb(word) && /(te?|ss)$/.test(word) },
  { suffixes: ['y', 'en'], base: isHeadword, whole: isAdjective },
  { suffixes: ['ly'], base: isNoun, whole: isAdjective },
  { suffixes: ['ly', 'ness'], base: isAdjective },
  { suffixes: ['ful', 'less', 'ish', 'ist', 'ism', 'hood', 'ship', 'dom'], base: isHeadword },
  { suffixes: ['ous', 'ic'], base: isNoun, whole: isAdjective, shortestBase: 4 },
  { suffixes: ['ess'], base: isNoun, whole: isNotVerb, shortestBase: 4 },
  { suffixes: ['al', 'ian'], base: isNoun, shortestBase: 5 },
]

/** The word and all that it comes from: teachers, teacher, teach. */
export function ancestorsOf(word: string): Set<string> {
  const found = new Set([word])
  // A set's loop also visits what is added on the way.
  for (const each of found) {
    if (standAloneWords.has(each)) continue
    for (const parent of parentsOf(each)) found.add(parent)
  }
  return found
}

function parentsOf(word: string): string[] {
  const parents = [...lemmasOf(word), ...endings.flatMap((ending) => basesOf(word, ending))]
  const irregular = irregularBases.get(word)
  if (irregular) parents.push(irregular)
  if (word.startsWith('un') && isAdjective(word) && isAdjective(word.slice(2))) {
    parents.push(word.slice(2))
  }
  // New and foreign words are not in the dictionary, but many of them add s too.
  if (/^[a-z]{2,}[^s]s$/.test(word) && !isEnglish(word)) parents.push(word.slice(0, -1))
  return parents
}

function basesOf(word: string, { suffixes, base, whole, shortestBase = 3 }: Ending): string[] {
  const suffix = suffixes.find((each) => word.endsWith(each))
  if (suffix === undefined || (whole && !whole(word))) return []
  return spellingsBefore(suffix, word.slice(0, -suffix.length))
    .filter((spelling) => spelling.length >= shortestBase && base(spelling))
    .slice(0, 1)
}

/** How the base may have been spelt before the suffix was added, likeliest first. */
function spellingsBefore(suffix: string, stem: string): string[] {
  // Two letters are a stem in icy and user, but not in twist or waist.
  if (stem.length < 3) return ['y', 'er'].includes(suffix) ? [`${stem}e`] : []
  if (stem.endsWith('i')) return [`${stem.slice(0, -1)}y`, stem]
  if (!/^[aeiouy]/.test(suffix)) return [stem]
  if (/(.)\1$/.test(stem)) return [stem, stem.slice(0, -1)]
  if (doublesItsEnd(stem)) return [`${stem}e`]
  return suffix.startsWith('i') ? [stem, `${stem}e`, `${stem}y`, `${stem}o`] : [stem, `${stem}e`]
}
