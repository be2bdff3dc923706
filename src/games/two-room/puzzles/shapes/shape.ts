import { msg } from '@lingui/core/macro'
import type { Random } from '../../../../engine/random'
import { capitalised, type Text } from '../../../../model/text/message'
import type { Setting } from '../vocabulary'

export interface Mystery {
  setting: Setting
  /** In display order, which is alphabetical. */
  cast: readonly string[]
  answer: string
}

export interface Draft {
  /** The sentences of each packet. */
  packets: [Text[], Text[]]
  reasoning: Text
  /** The whole cast, in the order of the parts they play. */
  people: readonly string[]
  /** Every other choice, as single digits. With `people` and the answer, they fix the text. */
  things: readonly number[]
}

/**
 * One way of reasoning. Sentences with names in them are drawn without looking at the answer, and
 * tell the candidates apart. Only nameless sentences say which of them did it. So where a name
 * stands, and how often it comes up, can give nothing away.
 */
export interface Shape {
  id: string
  fewestCandidates: number
  build(mystery: Mystery, secret: Random): Draft
}

/** Introduces the things, in a packet that does not list them. */
export const oneThingEach = msg`They had one thing each.`

/** The last sentence of a solution, from a nameless clause about whoever did it. */
export function conclusion(fact: Text, answer: string): Text {
  return capitalised(msg`${fact}, so it was ${answer}.`)
}
