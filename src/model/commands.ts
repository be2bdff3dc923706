import { z } from 'zod'
import { avatarSchema } from './avatar-schema'
import { LANGUAGE_CODES } from './languages'
import { at } from './lists'
import { readingSchema } from './text-schemas'

const id = z.string().min(1).max(100)
const seat = z.number().int().min(0).max(60)
// Generous bounds: the rules apply the real limits, with a message that people can act on.
const text = z.string().max(5000)
const value = z.array(text).max(60)
const flag = z.boolean()
const amount = z.number().min(-1e6).max(1e6)
/** Names a game of the programme, where the command is not for the one in set-up. */
const item = id.optional()
const language = z.enum(LANGUAGE_CODES)
const volume = z.number().min(0).max(1)

export const lookSchema = z.strictObject({
  theme: z.enum(['dark', 'light']),
  sound: flag,
  motion: flag,
  // Optional, because the first release's `set-look` has none of these.
  cueVolume: volume.optional(),
  bedVolume: volume.optional(),
  narrator: flag.optional(),
})

export const DEFAULT_LOOK: Look = {
  theme: 'dark',
  sound: true,
  motion: true,
  cueVolume: 0.7,
  bedVolume: 0.4,
  narrator: false,
}

export const nightKindSchema = z.enum(['regular', 'friendly', 'guest', 'demo'])

export const paceSchema = z.enum(['relaxed', 'steady', 'brisk'])

/** `remote` is the one phone that the organiser has paired. It is a `phone` too. */
type Screen = 'console' | 'slip' | 'phone' | 'remote'

/**
 * When a command is admitted.
 * - `this-opening`: only if it names the present opening, so that a late or doubled press cannot act.
 * - `any-opening`: it means the same whenever it arrives.
 * - `always`: the same, and from the console even while the laptop is going round.
 */
type When = 'this-opening' | 'any-opening' | 'always'

type Fields<Shape extends z.ZodRawShape> = keyof Shape extends never
  ? unknown
  : z.infer<z.ZodObject<Shape>>

interface Declaration<Shape extends z.ZodRawShape, From extends Screen> {
  from: From[]
  shape: Shape
  when: When | ((fields: Fields<Shape>) => When)
  /** It hides a secret or stops the game, so it works even when it cannot be saved. */
  urgent?: true | ((fields: Fields<Shape>) => boolean)
}

function declare<From extends Screen, Shape extends z.ZodRawShape>(
  from: From[],
  when: Declaration<NoInfer<Shape>, From>['when'],
  shape: Shape,
  { urgent }: Pick<Declaration<NoInfer<Shape>, From>, 'urgent'> = {},
): Declaration<Shape, From> {
  return { from, when, shape, urgent }
}

/** Each command: who may send it, when, and with which fields. `night/admit` narrows a phone's. */
const declarations = {
  'add-people': declare(['console'], 'always', { names: z.array(text).max(500) }),
  'take-last-roster': declare(['console'], 'any-opening', {}),
  'move-person': declare(['console'], 'any-opening', { person: id, to: seat }),
  leave: declare(['console', 'remote'], 'any-opening', { person: id, standIn: id.nullable() }),
  'set-organiser': declare(['console'], 'any-opening', { person: id.nullable() }),
  'rename-person': declare(['console'], 'always', { person: id, name: text }),
  /** A phone can name no person but its own. */
  'set-avatar': declare(['console', 'phone'], 'always', { person: id, avatar: avatarSchema }),
  /** Likewise. */
  'set-reading': declare(['console', 'phone'], 'always', {
    person: id,
    reading: readingSchema.extend({ language: language.nullable() }),
  }),
  /** Each that is left out stays as it is. Null is the system's, the console's, and none. */
  'set-languages': declare(['console'], 'always', {
    console: language.nullable().optional(),
    night: language.nullable().optional(),
    second: language.nullable().optional(),
  }),
  'set-night': declare(['console'], 'any-opening', {
    group: id,
    kind: nightKindSchema.exclude(['demo']),
  }),

  'start-demo': declare(['console'], 'this-opening', {}),
  'open-roster': declare(['console'], 'this-opening', {}),
  /** Goes on to the programme's next game or break, if there is one. */
  'open-setup': declare(['console', 'remote'], 'this-opening', {}),
  /** Like `open-setup`, however few people are here. */
  'browse-games': declare(['console'], 'this-opening', {}),
  'open-results': declare(['console'], 'this-opening', {}),
  'end-night': declare(['console', 'remote'], 'this-opening', {}),
  'answer-old-night': declare(['console'], 'this-opening', { carryOn: flag }),
  'new-night': declare(['console'], 'this-opening', {}),

  'choose-game': declare(['console', 'remote'], 'any-opening', { game: id, item }),
  'set-option': declare(['console', 'remote'], 'any-opening', { option: id, value: text, item }),
  'set-cards': declare(['console', 'remote'], 'any-opening', { cards: z.array(id).max(500), item }),
  'set-party': declare(['console', 'remote'], 'any-opening', { rules: z.array(id).max(500), item }),
  'share-equally': declare(['console', 'remote'], 'any-opening', {}),
  'save-favourite': declare(['console'], 'any-opening', { name: text }),
  'forget-favourite': declare(['console'], 'any-opening', { name: text }),
  'load-favourite': declare(['console'], 'any-opening', { name: text }),
  'start-favourite': declare(['console'], 'this-opening', { name: text }),

  'set-title': declare(['console'], 'any-opening', { title: text }),
  'open-programme': declare(['console'], 'always', { open: flag, item }),
  'expect-people': declare(['console'], 'any-opening', { players: amount, newcomers: amount }),
  'suggest-programme': declare(['console'], 'any-opening', { minutes: amount }),
  'plan-game': declare(['console'], 'any-opening', { game: id }),
  'plan-favourite': declare(['console'], 'any-opening', { name: text }),
  /** Adds a break, or changes the length of one. */
  'plan-break': declare(['console'], 'any-opening', { minutes: amount, item }),
  'move-item': declare(['console'], 'any-opening', { item: id, to: seat }),
  'skip-item': declare(['console', 'remote'], 'any-opening', { item: id }),
  'extend-break': declare(['console', 'remote'], 'any-opening', {}),
  'save-programme': declare(['console'], 'any-opening', {}),
  'load-programme': declare(['console'], 'any-opening', { title: text }),
  'forget-programme': declare(['console'], 'any-opening', { title: text }),

  'start-game': declare(['console', 'remote'], 'this-opening', {}),
  deal: declare(['console', 'remote'], 'this-opening', {}),
  playoff: declare(['console', 'remote'], 'this-opening', {}),
  'make-last': declare(['console', 'remote'], 'this-opening', {}),
  'stop-game': declare(['console', 'remote'], 'this-opening', {}),
  'keep-card': declare(['console'], 'any-opening', { card: id, kept: flag }),
  'open-correction': declare(['console'], 'any-opening', { round: id.nullable() }),
  correct: declare(['console'], 'any-opening', { round: id, entry: id, value }),
  'void-round': declare(['console'], 'this-opening', { round: id }),

  next: declare(['console', 'phone', 'remote'], 'this-opening', {}),
  pass: declare(['console', 'remote'], 'this-opening', {}),
  'pass-rest': declare(['console', 'remote'], 'this-opening', {}),
  'skip-clue': declare(['console', 'remote'], 'this-opening', {}),
  answer: declare(['console', 'phone', 'remote'], 'this-opening', { seat: seat.nullable(), value }),
  /** A side action. `moment` comes from its view, and names the turn in which it was opened. */
  aside: declare(
    ['console', 'phone', 'remote'],
    ({ moment }) => (moment === undefined ? 'this-opening' : 'any-opening'),
    { aside: id, values: z.array(value).max(5), moment: text.optional() },
  ),
  /** With `adds`, a line for anyone that has been filled meanwhile is kept, and this one follows it. */
  clue: declare(['console', 'phone'], 'always', {
    round: id,
    key: id,
    text,
    adds: flag.optional(),
  }),

  pause: declare(['console', 'phone', 'remote'], 'always', {}, { urgent: true }),
  /** `unlogged` says that it is about a clue that was still being typed. */
  veto: declare(
    ['console', 'phone', 'remote'],
    'always',
    { unlogged: flag.optional() },
    { urgent: true },
  ),
  /** After a veto, `keepClue` says that it was not about the latest clue. */
  resume: declare(['console', 'phone', 'remote'], 'this-opening', {
    keepClue: flag.optional(),
    ownPhone: flag.optional(),
  }),
  'more-time': declare(['console', 'remote'], 'this-opening', {}),
  'strike-clue': declare(['console', 'remote'], 'this-opening', {}),
  remind: declare(['console'], 'this-opening', {}),
  redeal: declare(['console', 'phone', 'remote'], 'this-opening', {}),
  undo: declare(['console', 'remote'], 'this-opening', {}),

  unveil: declare(
    ['console'],
    ({ shown }) => (shown ? 'this-opening' : 'any-opening'),
    { shown: flag },
    { urgent: ({ shown }) => !shown },
  ),
  /** Brings on the screen check, where it was put off because nobody was at the laptop. */
  'check-screen': declare(['console'], 'this-opening', {}),
  blank: declare(['console', 'remote'], 'always', { blank: flag }, { urgent: true }),
  'test-card': declare(['console'], 'always', { shown: flag }),
  /** `moved` says that the console is going to another screen. */
  'count-screens': declare(['console'], 'always', { one: flag, moved: flag.optional() }),
  'show-rules': declare(['console'], 'any-opening', { shown: flag }),
  /** With no season, the group's all-time table. */
  'show-season': declare(['console'], 'any-opening', { group: id, season: id.nullable() }),
  'hide-season': declare(['console', 'remote'], 'any-opening', {}),
  'set-look': declare(['console'], 'always', { look: lookSchema }),
  narrate: declare(['console'], 'this-opening', { speaking: flag }),
  /** Cuts to the end of what is moving on the display, and to the finale's next award. */
  hurry: declare(['console'], 'any-opening', {}),

  'screen-is-private': declare(['slip'], 'this-opening', { allNight: flag.optional() }),
  'slip-answer': declare(['slip', 'phone'], 'this-opening', { seat, value }),
  /** In a list that a group ticks together. */
  'slip-tick': declare(['slip', 'phone'], 'this-opening', { seat, choice: id, ticked: flag }),
  'slip-done': declare(['slip', 'phone'], 'this-opening', { seat, newWord: flag }),
  'hand-back': declare(['slip'], 'this-opening', {}, { urgent: true }),
  'take-back': declare(['console'], 'this-opening', {}),

  'set-phones': declare(['console'], 'always', { on: flag, address: id.nullable() }),
  'approve-phone': declare(['console', 'remote'], 'always', { phone: id }),
  'drop-phone': declare(['console', 'remote'], 'always', { phone: id }),
  /** Leaves out any of them that claims the same seat as another phone. */
  'approve-phones': declare(['console', 'remote'], 'always', { phones: z.array(id).max(100) }),
  'use-laptop': declare(['console', 'remote'], 'this-opening', {}),
  join: declare(['phone'], 'always', { name: text, language: language.optional() }),
  withdraw: declare(['phone'], 'always', {}),
  'end-turn': declare(['phone'], 'this-opening', { seat, passed: flag }),
  /** From the bench. It replaces an earlier guess, until the lock. */
  guess: declare(['phone'], 'always', { round: id, value }),
  /** Says yes to what the table is being asked, such as the next deal, or takes that back. */
  agree: declare(['phone'], 'this-opening', { agreed: flag }),

  'set-hands-free': declare(['console', 'remote'], 'always', { on: flag, pace: paceSchema }),
  /** Shows a new one-time code, or puts it away. */
  'offer-remote': declare(['console'], 'always', { shown: flag }),
  'pair-remote': declare(['phone'], 'always', { code: id }),
  'unpair-remote': declare(['console', 'remote'], 'always', {}),
}

type Declarations = typeof declarations

type CommandFrom<From extends Screen> = {
  [Type in keyof Declarations]: [Extract<Declarations[Type]['from'][number], From>] extends [never]
    ? never
    : { type: Type } & Fields<Declarations[Type]['shape']>
}[keyof Declarations]

export type HostCommand = CommandFrom<'console'>
export type SlipCommand = CommandFrom<'slip'>
export type PhoneCommand = CommandFrom<'phone' | 'remote'>
export type Command = CommandFrom<Screen>
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>

export interface CommandMessage<Sent extends Command = Command> {
  /** The opening that the sender was looking at. */
  opening: number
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
  return z.strictObject({ opening: z.number().int(), command }) as z.ZodType<CommandMessage>
}

export const messageSchemas = {
  console: messageSchemaFor('console'),
  slip: messageSchemaFor('slip'),
  phone: messageSchemaFor('phone', 'remote'),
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
export type NightKind = z.infer<typeof nightKindSchema>
export type Pace = z.infer<typeof paceSchema>
export type Look = Required<z.infer<typeof lookSchema>>

export type RefusalCode = 'malformed' | 'wrong-screen' | 'stale' | 'rules' | 'storage' | 'offline'

export type Reply =
  /** The console is told which revision of its view shows the result. */
  { ok: true; revision?: number } | { ok: false; code: RefusalCode; reason: string }
