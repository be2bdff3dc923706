import type { z } from 'zod'
import { settingsOf } from '../engine/context'
import { SUGGESTED, type Option, type OptionChoice } from '../engine/option'
import type { GameContext, Message, Settings } from '../engine/types'
import { rowsIn, type CountField, type OptionValue } from '../model/game/option'
import { entries, range } from '../model/util/lists'
import { unwrap } from '../model/util/opaque'

/** An option whose value is read through it, and so has a type. */
export interface OptionHandle<Value extends string> extends Option {
  value: (context: GameContext) => Value
  valueIn: (settings: Settings) => Value
  /** A copy of `options` in which these values of this option cannot be chosen. */
  ruleOut: (options: Option[], values: Value[], reason: Message) => Option[]
}

interface OptionDefinition<Value extends string> extends Pick<Option, 'label' | 'hosting'> {
  choices: Record<Value, Omit<OptionChoice, 'id'>>
  default: NoInfer<Value>
  defaultIfRemote?: NoInfer<Value>
  defaultIfSplit?: NoInfer<Value>
}

function handleOf<Value extends string>(option: Option): OptionHandle<Value> {
  // Settings hold only values that the option offered. A game without it plays by its default.
  const valueIn = ({ options }: Settings): Value =>
    (unwrap(options)[option.id] ?? option.default) as Value
  return {
    ...option,
    valueIn,
    value: (context) => valueIn(settingsOf(context)),
    ruleOut: (options, values, unavailable) =>
      changeOption(options, option, ({ choices }) => ({
        choices: choices.map((choice) =>
          values.some((value) => value === choice.id) ? { ...choice, unavailable } : choice,
        ),
      })),
  }
}

export function defineOption<Value extends string>(
  id: string,
  { choices, ...definition }: OptionDefinition<Value>,
): OptionHandle<Value> {
  const listed = entries(choices).map(([value, choice]) => ({ id: value, ...choice }))
  return handleOf({ id, ...definition, choices: listed })
}

/** A whole number from 1 to `max`. */
export function countOption(
  id: string,
  definition: { label: Message; max: number; default: number; detail?: Message },
): OptionHandle<`${number}`> {
  const { label, max, detail } = definition
  const choices = range(max).map((index) => ({ id: `${index + 1}`, label: `${index + 1}`, detail }))
  return handleOf({ id, label, choices, default: `${definition.default}` })
}

export function textOption(
  id: string,
  definition: Pick<Option, 'label' | 'default' | 'defaultIn' | 'announce'>,
): OptionHandle<string> {
  return handleOf({ id, ...definition, choices: [] })
}

interface CountsDefinition<Id extends string> extends Pick<Option, 'label' | 'detail'> {
  counts: Record<Id, Omit<CountField<Message>, 'id'>>
  /** What they are for so many players, until the host changes them. */
  suggest: (players: number) => Record<NoInfer<Id>, number>
}

/** A count of each of several things, such as a cast's roles. */
export function countsOption<Id extends string>(
  id: string,
  { counts, suggest, ...definition }: CountsDefinition<Id>,
): Option & { valueIn: (settings: Settings, players: number) => Record<Id, number> } {
  const chosen = ({ options }: Settings): OptionValue => unwrap(options)[id] ?? SUGGESTED
  const overruledBy = (players: number, settings: Settings): Record<Id, number> | null =>
    chosen(settings) === SUGGESTED ? suggest(players) : null
  return {
    id,
    ...definition,
    choices: [],
    counts: entries(counts).map(([each, field]) => ({ id: each, ...field })),
    default: SUGGESTED,
    overruledBy,
    // Settings hold only values that the option's schema accepted.
    valueIn: (settings, players) =>
      overruledBy(players, settings) ?? (chosen(settings) as Record<Id, number>),
  }
}

/** Rows that the host fills in, such as roles of their own. */
export function rowsOption<Row>(
  id: string,
  { schema, ...definition }: Pick<Option, 'label' | 'rows'> & { schema: z.ZodType<Row> },
): Option & { valueIn: (settings: Settings) => Row[] } {
  const valueIn = ({ options }: Settings): Row[] =>
    rowsIn(unwrap(options)[id]).map((row) => schema.parse(row))
  return { id, ...definition, choices: [], default: [], valueIn }
}

export function changeOption(
  options: Option[],
  { id }: Option,
  change: (option: Option) => Partial<Option>,
): Option[] {
  return options.map((option) => (option.id === id ? { ...option, ...change(option) } : option))
}

export function hasOption(options: Option[], { id }: Option): boolean {
  return options.some((option) => option.id === id)
}

export function withoutOption(options: Option[], { id }: Option): Option[] {
  return options.filter((option) => option.id !== id)
}
