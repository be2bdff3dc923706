import { msg } from '@lingui/core/macro'
import { z } from 'zod'
import type { OptionValue } from '../model/game/option'
import type { Settings } from '../model/game/state'
import { commaSeparated, type Text } from '../model/text/message'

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
  /** Its id means something else in other games, so it is not carried over to them. */
  ownToGame?: boolean
}

export interface Option {
  id: string
  label: Text
  /** None for free text, or counts. */
  choices: OptionChoice[]
  /** Set where the value is a count of each of these. */
  counts?: { id: string; label: Text; min: number; max: number }[]
  default: OptionValue
  /** The default of free text, where that goes by the language of the table. */
  defaultIn?: (language: string) => string
  /** What the guests are told of free text before the deal. */
  announce?: (typed: string) => Text
  /** The default once anyone can make private moves from their seat. */
  defaultIfRemote?: string
  /** About how the game is hosted, not its rules, so it may change during play. */
  hosting?: boolean
  /** The value that holds instead of the chosen one, for so many players. */
  overruledBy?: (players: number, settings: Settings) => string | null
  /** Labels for values that `overruledBy` gives and the host cannot choose. */
  otherLabels?: Record<string, Text>
}

/** The values that an option can take. */
export function schemaOf({ choices, counts }: Option): z.ZodType<OptionValue> {
  if (counts)
    return z.strictObject(
      Object.fromEntries(counts.map(({ id, min, max }) => [id, z.int().min(min).max(max)])),
    )
  return choices.length > 0 ? z.enum(choices.map(({ id }) => id)) : z.string()
}

export function labelOfValue(
  { choices, counts = [], otherLabels }: Option,
  value: OptionValue,
): Text {
  if (typeof value === 'string')
    return choices.find(({ id }) => id === value)?.label ?? otherLabels?.[value] ?? value
  return commaSeparated(
    counts.flatMap(({ id, label: slip }) => {
      const copies = value[id]
      return copies ? msg`${copies} × ${slip}` : []
    }),
  )
}
