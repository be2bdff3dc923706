import type { Messages } from '@lingui/core'
import { ENGLISH, LANGUAGES, type Language } from '../model/text/languages'
import { Translator } from './translator'

/** For tests: every letter of the English is disguised, so text that is no message stands out. */
const PSEUDO: Language = { name: 'pseudo', locale: 'ja' }

const catalogues = import.meta.glob<Messages>(['./*.po', '!./en.po'], { import: 'messages' })

function createTranslator(code: string, messages: Messages, isPlain = false): Translator {
  return new Translator(code, LANGUAGES[code] ?? PSEUDO, messages, { translatorFor, isPlain })
}

export const english = createTranslator(ENGLISH, {})

/** For values that other programs read, in which an invisible mark of direction would be a fault. */
export const plainEnglish = createTranslator(ENGLISH, {}, true)

const loaded = new Map([[ENGLISH, english]])

/** English, for a language that has not been loaded. */
export function translatorFor(code: string): Translator {
  return loaded.get(code) ?? english
}

/** English, for a language that Parlour does not have. */
export async function loadTranslator(code: string): Promise<Translator> {
  const load = catalogues[`./${code}.po`]
  if (load && !loaded.has(code)) loaded.set(code, createTranslator(code, await load()))
  return translatorFor(code)
}
