import type { Text } from '../model/message'
import type { Settings } from '../model/state'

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
  /** None for free text. */
  choices: OptionChoice[]
  default: string
  /** The default of free text, where that goes by the language of the table. */
  defaultIn?: (language: string) => string
  /** What the guests are told of free text before the deal. */
  announce?: (value: string) => Text
  /** The default once anyone can make private moves from their seat. */
  defaultIfRemote?: string
  /** About how the game is hosted, not its rules, so it may change during play. */
  hosting?: boolean
  /** The value that holds instead of the chosen one, for so many players. */
  overruledBy?: (players: number, settings: Settings) => string | null
  /** Labels for values that `overruledBy` gives and the host cannot choose. */
  otherLabels?: Record<string, Text>
}

export function labelOfValue({ choices, otherLabels }: Option, value: string): Text {
  return choices.find(({ id }) => id === value)?.label ?? otherLabels?.[value] ?? value
}
