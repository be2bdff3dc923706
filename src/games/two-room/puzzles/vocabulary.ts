import type { Message, Text } from '../../../model/text/message'

/** Makes a sentence of a clause, by saying who vouches for it. */
type Source = (fact: Text) => Message

/** The words of one story. Any shape of puzzle can be told in any setting. */
export interface Setting {
  /** Part of stored keys, so it must not change. */
  id: string
  question: Message
  /** What the packets call whoever did it. It is always the subject of its clause. */
  culprit: Message
  sources: readonly [Source, Source]
  /** Three places, each with its preposition. */
  places: readonly Message[]
  /** Five things to hold, each with its article. Like the garment, they are always objects. */
  props: readonly Message[]
  garment: { one: Message; many: Message }
  /** Something that people do one after another. */
  turn: {
    oneByOne: Message
    before: (name: string, other: string) => Message
    after: (name: string, other: string) => Message
    /** A clause. */
    ranked: (who: Text, rank: Text) => Message
  }
  onlookers: Message
}

/** No two share an initial: they are easy to tell apart aloud, and keys use the initial alone. */
export const names: readonly string[] = [
  'Alba Bix Cleo Dov Esme Finn Gus Hana Ivo Juno Kit Lulu',
  'Milo Nia Otto Pia Remy Suki Teo Uli Vic Wren Yara Zed',
].flatMap((row) => row.split(' '))

export function initials(people: readonly string[]): string {
  return people.map((name) => name.charAt(0)).join('')
}
