import type { Message, Text } from '../model/text/message'

type Value = Text | number

// Lingui's own types take only strings and numbers as values. The translator also takes texts.
declare module '@lingui/core/macro' {
  export function defineMessage(
    literals: TemplateStringsArray,
    ...placeholders: (Value | Record<string, Value>)[]
  ): Message
}
