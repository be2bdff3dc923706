import { dictionaries } from 'virtual:dictionaries'
import type { DictionaryName } from '../../../model/text/dictionary'
import { memoize } from '../../../model/util/memoize'

export interface Dictionary {
  name: DictionaryName
  has(word: string): boolean
  stemsOf(word: string): string[]
}

export function dictionaryOf(name: DictionaryName): Dictionary {
  return {
    name,
    has: memoize((word) => dictionaries.has(name, word)),
    stemsOf: memoize((word) => dictionaries.stemsOf(name, word)),
  }
}
