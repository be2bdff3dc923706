import { z } from 'zod'
import { gameSchema, roundSchema, settingsSchema } from '../game/state'
import { personSchema } from '../people/person'
import { roomSchema } from '../phones/state'
import { plannedSchema, programmeSchema } from '../programme/state'
import { lookSchema } from '../screens/look'
import { textSchema } from '../text/text-schemas'
import { id, ids, whole } from '../util/schemas'
import { nightKindSchema, paceSchema } from './kinds'

/** What belongs to one screen, and not to the game. */
const devicesSchema = z.object({
  console: z.object({
    /** The host has said that the room cannot see this screen. */
    screenChecked: z.boolean(),
    /** The computer shows one screen, which the room may be watching. */
    oneScreen: z.boolean(),
    /** The host has said that the one screen is private for the whole night. */
    screenConfirmedPrivate: z.boolean(),
    /** The table that the console, the laptop and the display are at. */
    table: whole,
    /** The round whose correction dialog is open. */
    correcting: id.nullable(),
    /** Set while the programme is open, with the game whose settings are unfolded. */
    planning: z.object({ item: id.nullable() }).nullable(),
  }),

  display: z.object({
    blank: z.boolean(),
    testCard: z.boolean(),
    rulesShown: z.boolean(),
    /** The step version whose sentence the narrator is speaking. A timed step waits for it. */
    narrated: whole.nullable(),
    /** How often the host has hurried a moment along. */
    hurried: whole,
    /** A group's table, which stays up until the night moves on. With no season it is the all-time one. */
    season: z.object({ stepVersion: whole, group: id, id: id.nullable() }).nullable(),
  }),
})

const tableSchema = z.object({
  /** Goes up whenever the thing to answer changes, so that a press meant for the last is refused. */
  stepVersion: whole,
  /** Who sits here, while the night is split into several tables. */
  members: ids,
  round: roundSchema.nullable(),
  /** Who has said yes to the ready check of that step. */
  agreed: z.object({ stepVersion: whole, people: ids }).nullable(),
  /** Each step starts with all of these off. */
  laptop: z.object({
    /** The host has asked to see this turn's secrets. */
    unveiled: z.boolean(),
    /** With one screen: the warning before this step's secrets has been answered. */
    warned: z.boolean(),
    /** It took a private ballot, and the host has not said that it is back. */
    withVoter: z.boolean(),
    /** The host has called everyone to it, phone or no phone. */
    replacesPhones: z.boolean(),
    /** The host has asked for a screen check that was put off. */
    checkAsked: z.boolean(),
  }),
})

export const nightSchema = z.object({
  /** In seat order, clockwise. */
  people: z.array(personSchema),
  /** The organiser, when they play too. */
  organiser: id.nullable(),
  /** Who opened the last round of the game before this one. */
  lastOpener: id.nullable(),
  /** Something for the host to know. */
  notice: textSchema.nullable(),
  game: gameSchema.nullable(),
  /** There is one, except while a round is played at several. */
  tables: z.array(tableSchema).min(1),
  id,
  startedAt: z.iso.datetime(),
  /** The date where it began, which no later change of time zone moves. */
  day: z.iso.date(),
  group: id,
  kind: nightKindSchema,
  title: z.string(),
  /** That of the display, and of everyone who has none of their own. Null for the console's. */
  language: id.nullable(),
  /** One in which the display repeats its sentence. */
  secondLanguage: id.nullable(),
  programme: programmeSchema,
  /** In a demo: the programme as it was before, which is put back afterwards. */
  rehearsed: programmeSchema.optional(),
  /** While the night is old: its own title and items, to tell them from what is planned since. */
  planAsLeft: z.object({ title: z.string(), items: z.string() }).optional(),
  /** Once an old night has ended: what the host planned for the next one. */
  nextPlan: z.object({ title: z.string(), programme: programmeSchema }).optional(),
  stage: z.enum(['roster', 'setup', 'game', 'break', 'ended']),
  setup: settingsSchema,
  /** Parlour has started on a night that began long ago, and the host has yet to say what to do. */
  old: z.boolean(),
  /** Whether any game has been started. */
  begun: z.boolean(),
  /** Games that have been put away tonight. */
  gamesPlayed: whole,
  devices: devicesSchema,
  room: roomSchema,
  handsFree: z.object({ on: z.boolean(), pace: paceSchema }),
})

export const preferencesSchema = z.object({
  look: lookSchema,
  /** The console's. Null follows the system. */
  language: id.nullable(),
  favourites: z.array(z.object({ name: z.string(), settings: settingsSchema })),
  programmes: z.array(
    z.object({
      title: z.string(),
      players: whole.nullable(),
      newcomers: whole,
      minutes: whole.nullable(),
      plans: z.array(plannedSchema),
    }),
  ),
})

export type Devices = z.infer<typeof devicesSchema>
export type TableState = z.infer<typeof tableSchema>
export type Night = z.infer<typeof nightSchema>
export type Preferences = z.infer<typeof preferencesSchema>

export interface State {
  night: Night
  /** Material that hidden pools must not repeat, across nights. */
  used: string[]
  preferences: Preferences
}
