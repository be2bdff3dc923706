import { z } from 'zod'
import { withAvatars } from './avatar'
import { avatarSchema } from './avatar-schema'
import { DEFAULT_LOOK, lookSchema, nightKindSchema, paceSchema } from './commands'
import { resultSchema } from './facts'
import { wrap } from './opaque'
import { readingSchema, termSchema, textSchema } from './text-schemas'

const id = z.string()
const ids = z.array(id)
const whole = z.number().int().min(0)
const seats = z.array(whole)

const settingsSchema = z.object({
  game: id,
  cards: ids,
  /** The party rules in play. With none, the game is by the book. */
  party: ids.default([]),
  options: z.record(id, z.string()).transform(wrap),
})

const slipSchema = z.object({
  /** The id of one of the game's roles. */
  role: id.transform(wrap),
  word: z.string().nullable(),
  translation: z.string().optional(),
  /** What its holder does at the secret place. */
  job: z.string().optional(),
})

const dealSchema = z.object({
  /** One for each seat, then any that were set aside. */
  slips: z.array(slipSchema),
  /** The word, place or solution that the reveal names. */
  answer: z.string().nullable(),
  /** Whatever else the game drew. The game reads it through a schema of its own. */
  data: z.unknown().optional(),
  /** The drawn words in other languages, and their pictures. */
  terms: z.array(termSchema).optional(),
  /** Set where whatever could have been drawn has a picture, so that showing one tells nothing. */
  pictured: z.boolean().optional(),
})

const answerSchema = z.object({
  step: id,
  visit: whole,
  seat: whole.nullable(),
  /** The ids that were picked, or the one text. Games read it through a typed handle. */
  value: z.array(z.string()),
  /** Set for text that somebody typed, which may hold a name. */
  typed: z.boolean().optional(),
  /** Set for a ballot that was cast on a phone, in a vote that the host keys in for the rest. */
  tapped: z.boolean().optional(),
})

const clueSchema = z.object({
  key: id,
  step: id,
  seat: whole.nullable(),
  text: z.string(),
  status: z.enum(['spoken', 'passed', 'skipped', 'struck']),
  oneWord: z.boolean(),
})

const clockSchema = z.object({
  totalMs: z.number(),
  /** The time that was left at `since`. */
  leftMs: z.number(),
  /** On the monotonic clock; null while stopped. */
  since: z.number().nullable(),
})

/** Answers and the path only grow, so their lengths are enough to go back by. */
const checkpointSchema = z.object({
  visits: whole,
  step: id,
  turn: whole,
  answers: whole,
  clues: whole,
  done: seats,
  clock: clockSchema.nullable(),
})

export const roundSchema = z.object({
  id,
  kind: z.enum(['scored', 'teaching', 'playoff']),
  number: whole,
  of: whole,
  /** Announced as the last before its deal. */
  last: z.boolean(),
  settings: settingsSchema,
  seats: ids,
  opener: whole,
  /** The tied players or teams that a playoff orders. */
  contenders: ids,
  deal: dealSchema,
  material: ids,
  /** A public draw, for shuffles that the table watches. */
  shuffleSeed: whole,
  /** The phases so far. An index into it is a visit. */
  path: ids,
  step: id,
  turn: whole,
  answers: z.array(answerSchema),
  /** Seats that have finished their private part of this step. */
  done: seats,
  /** What a group has ticked or unticked so far in the question that it answers together. */
  ticks: z.record(id, z.boolean()).default({}),
  log: z.array(clueSchema),
  clock: clockSchema.nullable(),
  pause: z.enum(['pause', 'veto', 'restart']).nullable(),
  /** The key of the clue that a veto is about, until the host goes on. */
  vetoed: id.nullable().default(null),
  /** Seats that have yet to reread their slip. */
  rereading: seats,
  /** When somebody asked for a new word, or that the host must now decide. Never who asked. */
  newWordAsked: z.enum(['step', 'reread', 'with-host']).nullable(),
  /** It replaces a deal that was abandoned. */
  redealt: z.boolean(),
  /** People who held a slip of this deal and left. */
  departed: ids,
  /** Slips that went to a phone which then lost that seat. */
  sightings: z
    .array(
      z.object({
        of: id,
        phone: id,
        /** Null until that phone joins again. */
        by: id.nullable(),
        /** Who had a phone of their own at the time, and so did not hold this one. */
        ruledOut: ids,
        /** Whether the host has chosen to go on, since last being told. */
        settled: z.boolean(),
        /** Whether what the phone did for the seat has been taken back. */
        handedBack: z.boolean(),
      }),
    )
    .default([]),
  /** Each seat that was taken over: from whom, and in which visit. */
  takeovers: z.array(z.object({ seat: whole, from: id, visit: whole })).default([]),
  /** Seats whose stand-in has yet to be shown the slip. */
  unseen: seats.default([]),
  /** The bench's private guesses, one each. They are no answers, so undo leaves them alone. */
  guesses: z.array(z.object({ person: id, value: z.array(z.string()) })).default([]),
  undo: z.array(checkpointSchema),
  result: resultSchema.nullable(),
})

const teamSchema = z.object({ id, members: ids })

const gameSchema = z.object({
  id,
  settings: settingsSchema,
  status: z.enum(['playing', 'finished', 'unfinished']),
  /** Whether any deal has been made, even one that was abandoned. */
  dealt: z.boolean(),
  /** The roster of a game that fixes its own. Empty when anyone may join. */
  players: ids,
  teams: z.array(teamSchema),
  /** With even tables: how many it took to seat everyone once, when the game began. */
  tables: whole.optional(),
  /** Material that is on show for the whole game. */
  board: z.array(z.string()),
  /** That material in other languages, and its pictures. */
  terms: z.array(termSchema).optional(),
  /** Answers to the side actions that outlast a round. */
  notes: z.array(z.object({ action: id, values: z.array(z.array(z.string())) })),
  unkeptCards: ids,
  /** Material of deals abandoned since the last finished round. */
  discarded: ids,
  material: ids,
  rounds: z.array(roundSchema),
  round: roundSchema.nullable(),
  /** By the wall clock. A playoff is no part of its length. */
  startedAt: z.iso.datetime().optional(),
  finishedAt: z.iso.datetime().optional(),
})

const personSchema = z.object({
  id,
  name: z.string(),
  avatar: avatarSchema.optional(),
  reading: readingSchema.optional(),
  present: z.boolean(),
  played: whole,
  /** Rounds sat out since they last played. */
  waited: whole,
  /** Rounds that they are not owed, because they were not here. */
  excused: whole.default(0),
  /** A number for each of their latest rounds, which they share with their table-mates. */
  satAt: z.array(whole).default([]),
})

const phoneSchema = z.object({
  /** The phone's public key. */
  key: id,
  /** For the code that the host compares. */
  salt: id.default(''),
  /** The address at which it joined. A browser keeps the phone's private key for that address alone. */
  joinUrl: z.string().nullable().default(null),
  /** The opening in which the remote let it in, if that was for a seat of the round in play. */
  letInByRemote: whole.optional(),
  name: z.string(),
  /** Null for a name that is not on the roster yet. */
  person: id.nullable(),
  approved: z.boolean(),
  /** The language that was chosen on it before it had a seat. */
  language: id.optional(),
})

const roomSchema = z.object({
  on: z.boolean(),
  /** When the host last switched phones on or off. */
  switchedAt: z.iso.datetime().optional(),
  /** The network address that the host chose, if they did. */
  address: z.string().nullable(),
  phones: z.array(phoneSchema),
  /** Phones that lost their seat or their request, so that each can be told why. */
  turnedAway: z
    .array(
      z.object({
        key: id,
        why: z.enum(['refused', 'dropped', 'replaced', 'left']),
        language: id.optional(),
      }),
    )
    .default([]),
  /** Phones that lost a seat whose slip they had been sent, and the round in which they did. */
  formerSeats: z.array(z.object({ key: id, round: id, person: id })).default([]),
  /** Once the night has ended: whose each phone was, so that it can show their place. */
  farewells: z.array(z.object({ key: id, person: id })).default([]),
  /** The key of the phone that is the organiser's remote. */
  remote: id.nullable().default(null),
  /** The one-time code that is on the console, and the wrong tries at it so far. */
  pairing: z
    .object({ code: id, shownAt: z.iso.datetime(), misses: whole })
    .nullable()
    .default(null),
})

const plannedSchema = z.discriminatedUnion('kind', [
  /** Its options hold only what was chosen for it. The rest are the host's usual ones. */
  z.object({ kind: z.literal('game'), settings: settingsSchema }),
  z.object({ kind: z.literal('break'), minutes: whole }),
])

const programmeItemSchema = z.object({
  id,
  plan: plannedSchema,
  /** The one that is `ready` is in set-up, or is the break that is on. */
  status: z.enum(['waiting', 'ready', 'started']),
})

const programmeSchema = z.object({
  items: z.array(programmeItemSchema),
  /** How many are expected, and how many of them have not played before. */
  players: whole.nullable(),
  newcomers: whole,
  /** The time that the host has, if they said. */
  minutes: whole.nullable(),
  /** When it should be over, fixed as it gets under way. */
  dueAt: z.iso.datetime().nullable(),
  break: z.object({ startedAt: z.iso.datetime(), minutes: whole, over: z.boolean() }).nullable(),
})

export function emptyProgramme(): Programme {
  return { items: [], players: null, newcomers: 0, minutes: null, dueAt: null, break: null }
}

/** What belongs to one screen, and not to the game. */
const devicesSchema = z.object({
  console: z.object({
    /** The host has said that the room cannot see this screen. */
    screenChecked: z.boolean(),
    /** The computer shows one screen, which the room may be watching. */
    oneScreen: z.boolean(),
    /** The host has said that the one screen is private for the whole night. */
    vouched: z.boolean(),
    /** The host has asked to see this turn's secrets. */
    unveiled: z.boolean(),
    /** The round whose correction dialog is open. */
    correcting: id.nullable(),
    /** Set while the programme is open, with the game whose settings are unfolded. */
    planning: z.object({ item: id.nullable() }).nullable().default(null),
  }),
  /** The laptop while it goes round. Each step starts with all of these off. */
  slip: z.object({
    /** With one screen: the warning before this step's secrets has been answered. */
    warned: z.boolean(),
    /** It took a private ballot, and the host has not said that it is back. */
    withVoter: z.boolean(),
    /** The host has called everyone to it, phone or no phone. */
    replacesPhones: z.boolean(),
    /** The host has asked for a screen check that was put off. */
    checkAsked: z.boolean().default(false),
  }),
  display: z.object({
    blank: z.boolean(),
    testCard: z.boolean(),
    rulesShown: z.boolean(),
    /** The opening whose sentence the narrator is speaking. A timed step waits for it. */
    narrated: whole.nullable().default(null),
    /** How often the host has hurried a moment along. */
    hurried: whole.default(0),
    /** A group's table, which stays up for one opening. With no season it is the all-time one. */
    season: z.object({ opening: whole, group: id, id: id.nullable() }).nullable().default(null),
  }),
})

/** All that the engine reads and changes. */
const tableSchema = z.object({
  /** Goes up whenever the thing to answer changes. */
  opening: whole,
  /** In seat order, clockwise. */
  people: z.array(personSchema).transform(withAvatars),
  /** The organiser, when they play too. */
  organiser: id.nullable(),
  /** Who opened the last round of the game before this one. */
  lastOpener: id.nullable().default(null),
  /** Something for the host to know. */
  notice: textSchema.nullable(),
  game: gameSchema.nullable(),
})

export const nightSchema = tableSchema.extend({
  id,
  startedAt: z.iso.datetime(),
  /** The date where it began, which no later change of time zone moves. */
  day: z.iso.date(),
  group: id,
  kind: nightKindSchema,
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
  handsFree: z.object({ on: z.boolean(), pace: paceSchema }).default({ on: false, pace: 'steady' }),
  /** Who has said yes to what the table was asked in that opening. */
  agreed: z.object({ opening: whole, people: ids }).nullable().default(null),
})

export const preferencesSchema = z.object({
  look: lookSchema.transform((look) => ({ ...DEFAULT_LOOK, ...look })),
  /** The console's. Null follows the system. */
  language: id.nullable().default(null),
  favourites: z.array(z.object({ name: z.string(), settings: settingsSchema })),
  programmes: z
    .array(
      z.object({
        title: z.string(),
        players: whole.nullable(),
        newcomers: whole,
        minutes: whole.nullable(),
        plans: z.array(plannedSchema),
      }),
    )
    .default([]),
})

export const usedSchema = ids

/** A position in `Round.seats`. */
export type Seat = number
export type Settings = z.infer<typeof settingsSchema>
export type Slip = z.infer<typeof slipSchema>
export type Deal = z.infer<typeof dealSchema>
export type StepAnswer = z.infer<typeof answerSchema>
export type Clue = z.infer<typeof clueSchema>
export type Clock = z.infer<typeof clockSchema>
export type Round = z.infer<typeof roundSchema>
export type Team = z.infer<typeof teamSchema>
export type Game = z.infer<typeof gameSchema>
export type Phone = z.infer<typeof phoneSchema>
export type TurnedAway = z.infer<typeof roomSchema>['turnedAway'][number]
export type Person = z.infer<typeof tableSchema>['people'][number]
export type Devices = z.infer<typeof devicesSchema>
export type Plan = z.infer<typeof plannedSchema>
export type ProgrammeItem = z.infer<typeof programmeItemSchema>
export type Programme = z.infer<typeof programmeSchema>
export type TableState = z.infer<typeof tableSchema>
export type Night = z.infer<typeof nightSchema>
export type Preferences = z.infer<typeof preferencesSchema>

export interface State {
  night: Night
  /** Material that hidden pools must not repeat, across nights. */
  used: string[]
  preferences: Preferences
}
