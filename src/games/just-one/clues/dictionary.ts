import { openDictionary } from 'virtual:dictionaries'
import type { Dictionary, DictionaryName } from '../../../model/dictionary'
import { once } from '../../../model/once'
import { remembered } from './remembered'

/** Opens at the first look-up, and not at launch. */
export function lazyDictionary(name: DictionaryName): Dictionary {
  const open = once(() => openDictionary(name))
  return {
    has: remembered((word) => open().has(word)),
    stemsOf: remembered((word) => open().stemsOf(word)),
  }
}
