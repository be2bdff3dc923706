import { openDictionary } from 'virtual:dictionaries'
import type { Dictionary, DictionaryName } from '../../../model/text/dictionary'
import { memoize, once } from '../../../model/util/memoize'

/** Opens at the first look-up, and not at launch. */
export function lazyDictionary(name: DictionaryName): Dictionary {
  const open = once(() => openDictionary(name))
  return {
    has: memoize((word) => open().has(word)),
    stemsOf: memoize((word) => open().stemsOf(word)),
  }
}
