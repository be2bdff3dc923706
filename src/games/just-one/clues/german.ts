import { dictionaryOf } from './dictionary'
import { inflectedLanguage, type Listing, rewritings } from './inflected'
import type { Language, Rewrite } from './language'
import { capitalised, splitsOf } from './text'

const dictionary = dictionaryOf('de')

const singulars: Rewrite[] = [
  [/(?<=.{3})(en|s)$/, ''],
  [/(?<=.{2}(e|el|er))n$/, ''],
  [/(?<=in)nen$/, ''],
  [/(?<=[iu]s)se$/, ''],
  [/(?<=.{3})(en|a)$/, 'um'],
  [/(?<=.{3})en$/, 'us'],
  [/(?<=.{3})en$/, 'a'],
  [/(?<=al|il|ip)ien$/, ''],
]

/** These end singulars too: a Falle is not more than one Fall. */
const doubtfulEnding = /(?<=.{2})er?$/

function isNounEntry(word: string): boolean {
  return dictionary.stemsOf(capitalised(word)).includes(capitalised(word))
}

function isNoun(word: string): boolean {
  return dictionary.has(capitalised(word)) && (!dictionary.has(word) || isNounEntry(word))
}

function basesOf(word: string, { isEntry, stems }: Listing): string[] {
  const bare = word.replace(doubtfulEnding, '')
  const isPlural = !isEntry || (stems.includes(bare) && !isNounEntry(word))
  const guesses = [...rewritings(word, singulars), ...(isPlural ? [bare] : [])]
  // Delphin is Delfin.
  const respelt = word.replaceAll('ph', 'f')
  if (!dictionary.has(capitalised(word))) return [withUmlauts(respelt), ...guesses]
  return [respelt, ...[...guesses, ...umlautSingulars(word, stems)].filter(isNoun)]
}

/** Männer and Äpfel are entries, with nothing to tie them to Mann and Apfel. */
function umlautSingulars(word: string, stems: string[]): string[] {
  if (!/[äöü].*e[lnr]?$/.test(word) || stems.some((stem) => stem !== word)) return []
  // Bürger is singular, as its genitive shows, and no plural of Burg.
  if (!isNoun(word) || isNoun(`${word}s`)) return []
  const plain = word
    .normalize('NFD')
    .replace(/\u0308(?!.*\u0308)/, '')
    .normalize('NFC')
  return [plain.replace(doubtfulEnding, ''), ...(word.endsWith('e') ? [] : [plain])]
}

/** Baer is Bär on a keyboard without umlauts. */
function withUmlauts(word: string): string {
  return word.replace(/([aou])e/g, '$1\u0308').normalize('NFC')
}

/** A letter or two may join the halves: Sonne-n-schein. */
function isHalfOf(word: string, compound: string): boolean {
  // Verbs and adjectives end in nouns by accident: roman-tische.
  if (!isNoun(word) || !isNoun(compound) || dictionary.has(compound)) return false
  return splitsOf(word, compound).some(({ rest, restIsLast }) => {
    const unjoined = rest.replace(restIsLast ? /^(e?[ns]|er?)/ : /(e?[ns]|er?)$/, '')
    return [rest, unjoined].some((half) => half.length >= 4 && isNoun(half))
  })
}

export const german: Language = {
  ...inflectedLanguage({
    dictionary,
    fillerWords: 'am das dem den der des die ein eine im und von'.split(' '),
    basesOf,
  }),
  // Every noun has one.
  capitalMarksName: false,
  isHalfOf,
}
