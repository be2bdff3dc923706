import { ENGLISH } from '../model/text/languages'
import { memoize } from '../model/util/memoize'
import { catalogueOf } from './catalogues'
import { Translator } from './translator'

/**
 * English, for a language that Parlour does not have. It never waits, because a slip must not be shown
 * in another language while its own is loading.
 */
export const translatorFor: (code: string) => Translator = memoize((code) => {
  const messages = catalogueOf(code)
  return messages ? new Translator(code, messages, { translatorFor }) : english
})

export const english = new Translator(ENGLISH, {}, { translatorFor })

/** For values that other programs read, in which an invisible mark of direction would be a fault. */
export const plainEnglish = new Translator(ENGLISH, {}, { translatorFor, isPlain: true })
