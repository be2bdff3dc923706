import lemmatizer from 'wink-lemmatizer'
import type { Dictionaries } from '../../model/text/dictionary'
import { memoize } from '../../model/util/memoize'
import { openHunspell } from './hunspell'

/** Each is read from `folder` at its first look-up, which takes up to half a second. */
export function openDictionaries(folder: string): Dictionaries {
  const opened = memoize((name) => openHunspell(folder, name))
  return {
    has: (name, word) => opened(name).testSpelling(word),
    stemsOf: (name, word) => opened(name).stemWord(word),
    lemmaOf: (part, word) => lemmatizer[part](word),
  }
}
