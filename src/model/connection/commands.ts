import { z } from 'zod'
import { gameCommands } from '../game/commands'
import { setupCommands } from '../game/setup-commands'
import { tableCommands } from '../game/table-commands'
import { nightCommands } from '../night/commands'
import { peopleCommands } from '../people/commands'
import { phoneCommands } from '../phones/commands'
import { programmeCommands } from '../programme/commands'
import { screenCommands } from '../screens/commands'
import { at } from '../util/lists'
import { seat, type Declaration, type Fields, type Screen, type When } from './declare'

/** Each feature declares its commands: who may send them, when, and with which fields. */
const declarations = {
  ...peopleCommands,
  ...nightCommands,
  ...setupCommands,
  ...programmeCommands,
  ...gameCommands,
  ...tableCommands,
  ...screenCommands,
  ...phoneCommands,
}

type Declarations = typeof declarations

type CommandFrom<From extends Screen> = {
  [Type in keyof Declarations]: [Extract<Declarations[Type]['from'][number], From>] extends [never]
    ? never
    : { type: Type } & Fields<Declarations[Type]['shape']>
}[keyof Declarations]

export type HostCommand = CommandFrom<'console'>
export type SlipCommand = CommandFrom<'slip'>

export type PhoneCommand = CommandFrom<'phone' | 'remote' | 'table'>
export type Command = CommandFrom<Screen>
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>

export interface CommandMessage<Sent extends Command = Command> {
  /** For the host to name, with null for the whole room. Without it, the table that the sender is at. */
  table?: number | null
  /** That of the view which the sender was looking at. */
  stepVersion: number
  command: Sent
}

// TypeScript cannot follow that the table above pairs each type with its own fields, hence the casts.

function declarationOf({ type }: Command): Declaration<z.ZodRawShape, Screen> {
  return declarations[type] as Declaration<z.ZodRawShape, Screen>
}

function messageSchemaFor(...screens: Screen[]): z.ZodType<CommandMessage> {
  const commands = Object.entries(declarations)
    .filter(([, { from }]) => from.some((sender) => screens.includes(sender)))
    .map(([type, { shape }]) => z.strictObject({ type: z.literal(type), ...shape }))
  const command = z.discriminatedUnion('type', [at(commands, 0), ...commands.slice(1)])
  const message = z.strictObject({ table: seat.nullish(), stepVersion: z.int(), command })
  return message as z.ZodType<CommandMessage>
}

export const messageSchemas = {
  console: messageSchemaFor('console'),
  slip: messageSchemaFor('slip'),
  phone: messageSchemaFor('phone', 'remote', 'table'),
}

export function maySend(screen: Screen, command: Command): boolean {
  return declarationOf(command).from.includes(screen)
}

export function whenAdmitted(command: Command): When {
  const { when } = declarationOf(command)
  return typeof when === 'function' ? when(command) : when
}

export function isUrgent(command: Command): boolean {
  const { urgent = false } = declarationOf(command)
  return typeof urgent === 'function' ? urgent(command) : urgent
}

/**
 * Said by the carrier, never by the message. A phone is known by its public key. `main` is
 * Parlour itself, which is admitted as the console is.
 */
export type Sender = 'console' | 'display' | 'slip' | 'main' | { phone: string }

export type RefusalCode = 'malformed' | 'wrong-screen' | 'stale' | 'rules' | 'storage' | 'offline'

export type Reply =
  /** The console is told which revision of its view shows the result. */
  { ok: true; revision?: number } | { ok: false; code: RefusalCode; reason: string }
