import type { DictionaryName } from '../../../model/text/dictionary'
import { dictionaryOf } from './dictionary'
import { inflectedLanguage, type Listing, rewritings } from './inflected'
import type { Language, Rewrite } from './language'

function romanceLanguage(
  name: DictionaryName,
  fillerWords: string,
  singulars: Rewrite[],
): Language {
  return inflectedLanguage({
    dictionary: dictionaryOf(name),
    fillerWords: fillerWords.split(' '),
    basesOf: (word, listing) => singularsOf(word, listing, singulars),
  })
}

function singularsOf(word: string, { isEntry, stems }: Listing, rules: Rewrite[]): string[] {
  const guesses = rewritings(word, rules)
  const confirmed = guesses.filter((guess) => stems.includes(guess))
  if (confirmed.length > 0) return confirmed
  // Some plurals are entries, like jogos. But mois is no plural of moi.
  return isEntry && !/[aeo]s$/.test(word) ? [] : guesses
}

export const spanish = romanceLanguage('es', 'al de del el en la las los un una', [
  [/(?<=.{2}[^s])s$/, ''],
  [/(?<=.{2}[dijlnrsuxyíú])es$/, ''],
  [/ces$/, 'z'],
  [/ones$/, 'ón'],
])

export const french = romanceLanguage('fr', 'au aux de des du en et la le les un une', [
  [/(?<=.{2}[^s])s$/, ''],
  [/(?<=.[aeo]u)x$/, ''],
  [/aux$/, 'al'],
  [/(?<=..)aux$/, 'ail'],
])

export const portuguese = romanceLanguage('pt', 'as da das de do dos em os um uma', [
  [/(?<=.{2}[^s])s$/, ''],
  [/(?<=.{2}[rsz])es$/, ''],
  [/[õã]es$/, 'ão'],
  [/ns$/, 'm'],
  [/(?<=.[aeou])is$/, 'l'],
  [/éis$/, 'el'],
  [/óis$/, 'ol'],
])
