import { setupI18n, type I18n, type Messages } from '@lingui/core'
import { compileMessage } from '@lingui/message-utils/compileMessage'
import { isolate } from '../model/text/isolate'
import { LANGUAGES, type Language } from '../model/text/languages'
import { mapValues } from '../model/util/lists'
import { needsTranslation, type Message, type Text, type Translated } from '../model/text/message'
import { memoize } from '../model/util/memoize'

const LIST_TYPES = { and: 'conjunction', or: 'disjunction' } as const

// The English stands beside the code, so it is compiled on first use and needs no catalogue.
const compileOnce = memoize((english) => compileMessage(english))

/** For tests: every letter of the English is disguised, so text that is no message stands out. */
const PSEUDO: Language = { name: 'pseudo', locale: 'ja' }

/** What has been translated already, by the object that it was translated from. */
export interface Parts {
  get(value: object): unknown
  set(value: object, translated: unknown): void
}

interface Options {
  /** For the parts of a view that are in another language. A page needs none: its view comes translated. */
  translatorFor?: (language: string) => Translator
  /** Leaves out the marks that set a right-to-left name apart. */
  isPlain?: boolean
}

/** Turns texts into the strings of one language. A message that it lacks is given in English. */
export class Translator {
  readonly locale: string
  private readonly i18n: I18n
  private readonly separators: Record<'comma' | 'dot' | 'space', string>
  private readonly lists: Partial<Record<'and' | 'or', Intl.ListFormat>> = {}

  constructor(
    readonly language: string,
    messages: Messages,
    private readonly options: Options = {},
  ) {
    const { locale, comma = ', ', space = ' ' } = LANGUAGES[language] ?? PSEUDO
    this.locale = locale
    this.separators = { comma, dot: ' · ', space }
    this.i18n = setupI18n({ locale: language, locales: locale, messages: { [language]: messages } })
    this.i18n.setMessagesCompiler(compileOnce)
  }

  readonly text = (text: Text): string => {
    if (typeof text === 'string') return text
    if ('wordings' in text) return text.wordings[this.language] ?? text.text
    if ('inLanguage' in text) return this.other(text.inLanguage).text(text.content)
    if ('upperCase' in text) {
      const letters = text.firstLetterOnly ? /^./u : /.+/gsu
      return this.text(text.upperCase).replace(letters, (part) =>
        part.toLocaleUpperCase(this.locale),
      )
    }
    if ('id' in text) return this.i18n._(text.id, this.valuesOf(text), text)
    const { joinedBy } = text
    const items = text.items.map((item) => String(this.inner(item)))
    if (joinedBy !== 'and' && joinedBy !== 'or') return items.join(this.separators[joinedBy])
    this.lists[joinedBy] ??= new Intl.ListFormat(this.locale, { type: LIST_TYPES[joinedBy] })
    return this.lists[joinedBy].format(items)
  }

  /**
   * A copy of plain data, such as a view, with every text in it translated. Calls that share `parts`
   * translate what they have in common once.
   */
  all<Value>(value: Value, parts?: Parts): Translated<Value> {
    return this.walk(value, parts) as Translated<Value>
  }

  private other(language: string): Translator {
    return this.options.translatorFor?.(language) ?? this
  }

  private valuesOf({ values = {} }: Message): Record<string, unknown> {
    return mapValues<string, unknown, unknown>(values, (value) => this.inner(value))
  }

  /** What stands inside a longer text. A name or a pack's word may read from right to left. */
  private inner(value: unknown): unknown {
    const translated = this.walk(value)
    const isTyped = typeof value === 'string' || 'wordings' in Object(value)
    return isTyped && !this.options.isPlain ? isolate(String(translated)) : translated
  }

  private walk(value: unknown, parts?: Parts): unknown {
    if (typeof value !== 'object' || value === null || value instanceof Date) return value
    const known = parts?.get(value)
    if (known !== undefined) return known
    const translated = this.copy(value, parts)
    parts?.set(value, translated)
    return translated
  }

  private copy(value: object, parts?: Parts): unknown {
    if (Array.isArray(value)) return value.map((item) => this.walk(item, parts))
    if ('inLanguage' in value && 'content' in value) {
      return this.other(String(value.inLanguage)).all(value.content)
    }
    return needsTranslation(value) ? this.text(value) : this.fields(value, parts)
  }

  private fields(value: object, parts?: Parts): Record<string, unknown> {
    const copy: Record<string, unknown> = {}
    for (const key of Object.keys(value)) copy[key] = this.walk(Reflect.get(value, key), parts)
    return copy
  }
}
