import type { MessageDescriptor } from '@lingui/core'

/** A whole sentence or label with its named values, made by Lingui's `msg` and not yet translated. */
export type Message = MessageDescriptor

/** Several texts, joined as the reader's language joins them. */
interface Joined {
  joinedBy: 'and' | 'or' | 'comma' | 'dot' | 'space'
  items: Text[]
}

interface UpperCase {
  upperCase: Text
  firstLetterOnly?: boolean
}

/** A word of a pack, with what other languages call it. Any other language reads its `text`. */
export interface Term {
  text: string
  wordings: Record<string, string>
  /** By Fluent Emoji's name. */
  picture?: string
}

/** A text, or data with texts in it, for someone other than the screen's usual reader. */
export interface InLanguage<Content> {
  inLanguage: string
  content: Content
}

/** What someone will read. A plain string is never translated: it is a name, or a typed word. */
export type Text = Message | Joined | UpperCase | Term | InLanguage<Text> | string

/** The same data with a string in place of each text. */
export type Translated<Value> = Value extends (...values: never) => unknown
  ? Value
  : Value extends Joined | UpperCase | Term | InLanguage<Text>
    ? string
    : Value extends InLanguage<infer Content>
      ? Translated<Content>
      : string extends keyof Value
        ? Record<string, Translated<Value[keyof Value]>>
        : keyof Message extends keyof Value
          ? string
          : Value extends object
            ? { [Key in keyof Value]: Translated<Value[Key]> }
            : Value

/** Whether a value is a text that has yet to be translated. */
export function needsTranslation(value: object): value is Exclude<Text, string> {
  return (
    ('id' in value && 'message' in value) ||
    'joinedBy' in value ||
    'upperCase' in value ||
    'wordings' in value ||
    'inLanguage' in value
  )
}

/** “Ada, Bo and Cy”. */
export function listOf(items: readonly Text[]): Text {
  return { joinedBy: 'and', items: [...items] }
}

/** “Ada, Bo or Cy”. */
export function anyOf(items: readonly Text[]): Text {
  return { joinedBy: 'or', items: [...items] }
}

/** “Ada, Bo, Cy”. */
export function commaSeparated(items: readonly Text[]): Text {
  return { joinedBy: 'comma', items: [...items] }
}

type Optional = Text | null | undefined | false

function present(items: readonly Optional[]): Text[] {
  return items.filter((item): item is Text => Boolean(item))
}

/** “Round 3 · corrected”. Empty items are left out. */
export function dotSeparated(items: readonly Optional[]): Text {
  return { joinedBy: 'dot', items: present(items) }
}

/** Whole sentences, one after another. Empty ones are left out. */
export function sentences(...items: Optional[]): Text {
  return { joinedBy: 'space', items: present(items) }
}

export function upperCase(text: Text): Text {
  return { upperCase: text }
}

export function capitalised(text: Text): Text {
  return { upperCase: text, firstLetterOnly: true }
}

export function inLanguage<Content>(language: string, content: Content): InLanguage<Content> {
  return { inLanguage: language, content }
}
