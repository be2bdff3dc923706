import { z } from 'zod'
import { gameSchema, roundSchema, settingsSchema } from '../game/state'
import { personSchema } from '../people/person'
import { roomSchema } from '../phones/state'
import { emptyProgramme, plannedSchema, programmeSchema } from '../programme/state'
import { lookSchema } from '../screens/look'
import { textSchema } from '../text/text-schemas'
import { id, ids, whole } from '../util/schemas'
import { nightKindSchema, paceSchema } from './kinds'

const off = z.boolean().default(false)

/** What belongs to one screen, and not to the game. */
export const devicesSchema = z.object({
  console: z
    .object({
      /** The host has said that the room cannot see this screen. */
      screenChecked: off,
      /** The computer shows one screen, which the room may be watching. */
      oneScreen: off,
      /** The host has said that the one screen is private for the whole night. */
      screenConfirmedPrivate: off,
      /** Which of several tables the console has open, and the laptop serves. */
      table: whole.nullable().default(null),
      /** The round whose correction dialog is open. */
      correcting: id.nullable().default(null),
      /** Set while the programme is open, with the game whose settings are unfolded. */
      planning: z.object({ item: id.nullable() }).nullable().default(null),
    })
    .prefault({}),

  /** Which of several tables the remote has open. */
  remote: z.object({ table: whole.nullable().default(null) }).prefault({}),

  display: z
    .object({
      blank: off,
      testCard: off,

      /** The step version whose sentence the narrator is speaking. A timed step waits for it. */
      narrated: whole.nullable().default(null),
      /** How often the host has hurried a moment along. */
      hurried: whole.default(0),
      /** A group's table, which stays up until the night moves on. With no season it is the all-time one. */
      season: z
        .object({ stepVersion: whole, group: id, id: id.nullable() })
        .nullable()
        .default(null),
    })
    .prefault({}),
})

export const tableSchema = z.object({
  /** Goes up whenever the thing to answer changes, so that a press meant for the last is refused. */
  stepVersion: whole,
  /** Set while it is one of several. The game's `split` says who sits here. */
  number: whole.nullable().default(null),
  round: roundSchema.nullable().default(null),
  /** Its round once that is over, until every other table's is too. */
  finished: roundSchema.nullable().default(null),
  /** Somebody has asked the host for a pause. Never who. */
  pauseAsked: off,
  /** The host has paused every table. That outlasts a veto or a redeal at this one. */
  pausedByHost: off,
  /** Who has said yes to the ready check of that step. */
  agreed: z.object({ stepVersion: whole, people: ids }).nullable().default(null),
  /** Its display has the how-to in place of the game. */
  rulesShown: off,
  /** Each step starts with all of these off. */
  laptop: z
    .object({
      /** The host has asked to see this turn's secrets. */
      unveiled: off,
      /** With one screen: the warning before this step's secrets has been answered. */
      warned: off,
      /** It took a private ballot, and the host has not said that it is back. */
      withVoter: off,
      /** The host has called everyone to it, phone or no phone. */
      replacesPhones: off,
      /** The host has asked for a screen check that was put off. */
      checkAsked: off,
    })
    .prefault({}),
})

export const nightSchema = z.object({
  /** In seat order, clockwise. */
  people: z.array(personSchema).default([]),
  /** The organiser, when they play too. */
  organiser: id.nullable().default(null),
  /** Who opened the last round of the game before this one. */
  lastOpener: id.nullable().default(null),
  /** Pairs of people who are to sit at the same table, or at different ones. */
  pins: z.array(z.object({ people: z.tuple([id, id]), together: z.boolean() })).default([]),
  /** A player's pause waits for the host to grant it. */
  pausesByRequest: off,
  /** Something for the host to know. */
  notice: textSchema.nullable().default(null),
  game: gameSchema.nullable().default(null),
  /** There is one, except while a round is played at several. */
  tables: z.array(tableSchema).min(1),
  id,
  startedAt: z.iso.datetime(),
  /** The date where it began, which no later change of time zone moves. */
  day: z.iso.date(),
  group: id,
  kind: nightKindSchema.default('regular'),
  title: z.string().default(''),
  /** That of the display, and of everyone who has none of their own. Null for the console's. */
  language: id.nullable().default(null),
  /** One in which the display repeats its sentence. */
  secondLanguage: id.nullable().default(null),
  programme: programmeSchema.default(emptyProgramme),
  /** In a demo: the programme as it was before, which is put back afterwards. */
  rehearsed: programmeSchema.optional(),
  /** While the night is old: its own title and items, to tell them from what is planned since. */
  planAsLeft: z.object({ title: z.string(), items: z.string() }).optional(),
  /** Once an old night has ended: what the host planned for the next one. */
  nextPlan: z.object({ title: z.string(), programme: programmeSchema }).optional(),
  stage: z.enum(['roster', 'setup', 'game', 'break', 'ended']).default('roster'),
  setup: settingsSchema,
  /** Parlour has started on a night that began long ago, and the host has yet to say what to do. */
  old: z.boolean().default(false),
  /** Whether any game has been started. */
  begun: z.boolean().default(false),
  /** Games that have been put away tonight. */
  gamesPlayed: whole.default(0),
  devices: devicesSchema,
  room: roomSchema,
  handsFree: z.object({ on: z.boolean(), pace: paceSchema }).default({ on: false, pace: 'steady' }),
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
