import type { Messages } from '@lingui/core'
import { shallowRef } from 'vue'
import { Translator } from '../../locales/translator'
import { ENGLISH } from '../../model/text/languages'
import { commaSeparated, type Text } from '../../model/text/message'
import { shortList } from '../../model/text/short-list'

/** The same in every language. */
export const PRODUCT_NAME = 'Parlour'

const catalogues = import.meta.glob<Messages>(['../../locales/*.po', '!../../locales/en.po'], {
  import: 'messages',
})
const english = new Translator(ENGLISH, {})
const translator = shallowRef(english)

/** Translates a page. Templates and computed values that use it follow a change of language. */
export const i18n = {
  get language(): string {
    return translator.value.language
  },

  /** For `Intl`'s dates and numbers. */
  get locale(): string {
    return translator.value.locale
  },

  /**
   * Translates a whole message, written in English with ICU placeholders. Lingui's macros do not
   * reach Vue templates, but its extractor finds any call spelt `i18n.t` with a literal string.
   * A message that holds `}}` goes in the script, because that would end a template's `{{`.
   */
  t(message: string, values: Record<string, Text | number> = {}): string {
    return translator.value.text({ id: message, message, values })
  },

  /** Translates a text that was made outside the pages, or joined by model/message. */
  text(text: Text): string {
    return translator.value.text(text)
  },

  /** “Ada, Bo and 3 others”. */
  shortList(items: readonly Text[], max: number): string {
    return translator.value.text(shortList(items, max))
  },

  /** “Ada, Bo, Cy”. */
  list(items: readonly Text[]): string {
    return translator.value.text(commaSeparated(items))
  },
}

let wanted = english.language

export async function switchLanguage(language: string): Promise<void> {
  wanted = language
  // Setting `lang`, even to the same, has the browser style the whole page again.
  if (language === translator.value.language) return
  const messages = await catalogues[`../../locales/${language}.po`]?.()
  if (wanted !== language) return
  translator.value = messages ? new Translator(language, messages) : english
  document.documentElement.lang = translator.value.language
}
