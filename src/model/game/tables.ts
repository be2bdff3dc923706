import { msg } from '@lingui/core/macro'
import type { Avatar } from '../people/avatar'
import type { Message } from '../text/message'
import { at } from '../util/lists'

/** How one of several tables is told from the others. Its colour is a hue of the colour wheel. */
export interface TableBadge<Words = string> {
  /** Counted from 0. */
  number: number
  name: Words
  emblem: Avatar['face']
  hue: number
}

// A table's number is stored, so this order never changes.
const TABLES: Omit<TableBadge<Message>, 'number'>[] = [
  { name: msg`Owls`, emblem: 'owl', hue: 268 },
  { name: msg`Lions`, emblem: 'lion', hue: 28 },
  { name: msg`Turtles`, emblem: 'turtle', hue: 125 },
  { name: msg`Zebras`, emblem: 'zebra', hue: 212 },
  { name: msg`Crabs`, emblem: 'crab', hue: 0 },
  { name: msg`Bees`, emblem: 'honeybee', hue: 54 },
  { name: msg`Flamingos`, emblem: 'flamingo', hue: 320 },
  { name: msg`Pandas`, emblem: 'panda', hue: 176 },
]

export const MAX_TABLES = TABLES.length

export function tableBadge(number: number): TableBadge<Message> {
  return { number, ...at(TABLES, number) }
}

export function tableName(number: number): Message {
  return at(TABLES, number).name
}
