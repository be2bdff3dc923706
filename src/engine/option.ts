import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import {
  countsIn,
  rowsIn,
  type CountField,
  type OptionRows,
  type OptionValue,
  type RowFields,
} from '../model/game/option'
import type { Settings } from '../model/game/state'
import { commaSeparated, type Text } from '../model/text/message'
import { lengthOf, tidy } from '../model/text/text'
import { at } from '../model/util/lists'

export interface OptionChoice {
  id: string
  label: Text
  detail?: Text
  /** What the guests are told before the deal, where it changes how they should play. */
  announcement?: Text
  /** Why it cannot be chosen. */
  unavailable?: Text
  /** The host handles secrets on paper, which a playing organiser must not. */
  handsOn?: boolean
  /** Why it cannot be chosen for several tables. */
  whyOneTable?: Text
  /** Its id means something else in other games, so it is not carried over to them. */
  ownToGame?: boolean
  /** Where several can be ticked: the choice that takes this one in. */
  partOf?: string
}

export interface Option {
  id: string
  label: Text
  /** None for free text, counts or rows. */
  choices: OptionChoice[]
  /** Set where any mix of the choices can be ticked. The value is their ids, joined by commas. */
  several?: { detail: (ids: string[]) => Text; whyNot: (ids: string[]) => Text | null }
  /** Set where the value is a count of each of these. */
  counts?: CountField<Text>[]
  /** Set where the value is a list of rows that the host fills in. */
  rows?: RowFields<Text>
  /** A line under it, for so many players at a table. */
  detail?: (players: number, settings: Settings) => Text
  default: OptionValue
  /** The default of free text, where that goes by the language of the table. */
  defaultIn?: (language: string) => string
  /** What the guests are told of free text before the deal. */
  announce?: (typed: string) => Text
  /** The default once anyone can make private moves from their seat. */
  defaultIfRemote?: string
  /** The default at several tables. */
  defaultIfSplit?: string
  /** About how the game is hosted, not its rules, so it may change during play. */
  hosting?: boolean
  /** The value that holds instead of the chosen one, for so many players. */
  overruledBy?: (players: number, settings: Settings) => OptionValue | null
  /** Labels for values that `overruledBy` gives and the host cannot choose. */
  otherLabels?: Record<string, Text>
}

/** The value of counts that go by the number of players. */
export const SUGGESTED = 'suggested'

export function tickedIds(value: OptionValue): string[] {
  return typeof value === 'string' ? value.split(',') : []
}

export function joinIds(ids: string[]): string {
  return ids.join(',')
}

/** The value after one choice is ticked or unticked. A first tick replaces the default. */
export function toggled(option: Option, value: OptionValue, choice: OptionChoice): OptionValue {
  const ticked = tickedIds(value)
  const stays = ({ id, partOf }: OptionChoice): boolean =>
    ticked.includes(id) && value !== option.default && id !== choice.partOf && partOf !== choice.id
  const after = option.choices.filter((each) =>
    each.id === choice.id ? !ticked.includes(each.id) : stays(each),
  )
  return after.length > 0 ? joinIds(after.map(({ id }) => id)) : option.default
}

function whyNotRows({ fields }: RowFields<Text>, rows: OptionRows): Text | null {
  for (const { id, label: setting, maxLength: limit = Infinity } of fields) {
    if (rows.some((row) => lengthOf(row[id] ?? '') > limit))
      return msg`${setting}: keep it to ${limit} characters.`
  }
  const { id, label: setting } = at(fields, 0)
  return rows.every((row) => row[id]) ? null : msg`${setting}: type something first.`
}

/** Why a value that the option can take cannot be chosen just now. */
export function whyNotValue({ choices, several, rows }: Option, value: OptionValue): Text | null {
  if (rows) return whyNotRows(rows, rowsIn(value))
  const ids = several ? tickedIds(value) : [value]
  const ruledOut = choices.find(({ id, unavailable }) => unavailable && ids.includes(id))
  return ruledOut?.unavailable ?? several?.whyNot(tickedIds(value)) ?? null
}

function oneOf(choices: { id: string }[]): z.ZodType<string> {
  return z.enum(choices.map(({ id }) => id))
}

/** The values that an option can take. */
export function schemaOf({ choices, counts, rows, several }: Option): z.ZodType<OptionValue> {
  const isChoice = (id: string): boolean => choices.some((choice) => choice.id === id)
  if (several) return z.string().refine((value) => tickedIds(value).every(isChoice))
  if (counts) {
    const each = counts.map(({ id, min, max }) => [id, z.int().min(min).max(max)] as const)
    return z.union([z.literal(SUGGESTED), z.strictObject(Object.fromEntries(each))])
  }
  if (rows) {
    const typed = z.string().transform(tidy)
    const each = rows.fields.map(
      (field) => [field.id, field.choices ? oneOf(field.choices) : typed] as const,
    )
    return z.array(z.strictObject(Object.fromEntries(each))).max(rows.max)
  }
  return choices.length > 0 ? oneOf(choices) : z.string()
}

export function labelOfValue(
  { choices, counts = [], rows, otherLabels }: Option,
  value: OptionValue,
): Text {
  if (typeof value === 'string')
    return choices.find(({ id }) => id === value)?.label ?? otherLabels?.[value] ?? value
  if (rows) {
    const names = rowsIn(value).map((row) => row[at(rows.fields, 0).id] ?? '')
    return names.length > 0 ? commaSeparated(names) : msg`None`
  }
  return commaSeparated(
    counts.flatMap(({ id, label: slip }) => {
      const copies = countsIn(value)[id]
      return copies ? msg`${copies} × ${slip}` : []
    }),
  )
}
