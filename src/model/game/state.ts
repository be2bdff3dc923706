import { z } from 'zod'
import { resultSchema } from '../history/facts'
import { termSchema } from '../text/text-schemas'
import { wrap } from '../util/opaque'
import { id, ids, whole } from '../util/schemas'
import { optionValueSchema } from './option'
import type { Answer } from './question'

const seats = z.array(whole)

export const settingsSchema = z.object({
  game: id,
  /** The rule cards and party rules in play. With none, the game is by the book. */
  variants: ids,
  options: z.record(id, optionValueSchema).transform(wrap),
})

const slipSchema = z.object({
  /** The id of one of the game's roles. */
  role: id.transform(wrap),
  word: z.string().nullable(),
  translation: z.string().optional(),
  /** What its holder does at the secret place. */
  job: z.string().optional(),
  /** What an imposter is given to bluff from. */
  hint: z.string().optional(),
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
  /** Set, if only to an empty list, where anything that could have been drawn has a definition. */
  definitions: z.array(z.object({ word: z.string(), text: z.string() })).optional(),
  /** The word's category, where the table is told it. */
  category: z.string().optional(),
  /** The words on show, of which the secret is one. */
  board: z.array(z.string()).optional(),
  /** The people who typed the word, if it is a guest's. */
  authors: ids.optional(),
})

const answerSchema = z.object({
  step: id,
  visit: whole,
  seat: whole.nullable(),
  /** Games read it through its question's handle, which gives it a type. */
  value: z.custom<Answer>(),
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
  /** Set, if only to nothing, where the clue is a drawn line and has no text. */
  points: z.string().optional(),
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
  /** Set where it is one of several that are played at once. */
  table: whole.optional(),
  seats: ids,
  opener: whole,
  /** The tied players or teams that a playoff orders. */
  contenders: ids,
  deal: dealSchema,
  material: ids,
  /** A public draw, for shuffles that the table watches. */
  shuffleSeed: whole,
  /** The phases so far. An index into it is a visit. */
  path: ids.default(['start']),
  step: id.default(''),
  turn: whole.default(0),
  /** It is replaced and never changed, so that what is folded from it can be kept beside it. */
  answers: z.array(answerSchema).readonly().default([]),
  /** Seats that have finished their private part of this step. */
  done: seats.default([]),
  /** What a group has ticked or unticked so far in the question that it answers together. */
  ticks: z.record(id, z.boolean()).default({}),
  log: z.array(clueSchema).default([]),
  clock: clockSchema.nullable().default(null),
  /** `room` is the host's pause of every table, which only the host can end. */
  pause: z.enum(['pause', 'veto', 'restart', 'room']).nullable().default(null),
  /** Set once the host has hurried its table, after which talk is skipped. */
  hurried: z.boolean().optional(),
  /** The key of the clue that a veto is about, until the host goes on. */
  vetoed: id.nullable().default(null),
  /** Seats that have yet to reread their slip. */
  rereading: seats.default([]),
  /** When somebody asked for a new word, or that the host must now decide. Never who asked. */
  newWordAsked: z.enum(['step', 'reread', 'with-host']).nullable().default(null),
  /** It replaces a deal that was abandoned. */
  redealt: z.boolean().default(false),
  /** People who held a slip of this deal and left. */
  departed: ids.default([]),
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
  /** The bench's private guesses, and a ghost's for each visit. They are no answers, so undo leaves them alone. */
  guesses: z
    .array(z.object({ person: id, value: z.custom<Answer>(), visit: whole.optional() }))
    .default([]),
  undo: z.array(checkpointSchema).default([]),
  result: resultSchema.nullable().default(null),
})

const teamSchema = z.object({ id, members: ids })

const splitSchema = z.object({
  tables: z.array(
    z.object({
      members: ids,
      /** The keys of the material that it may be dealt in this round. */
      share: ids.default([]),
      /** The round that it played last time, unless that was abandoned. */
      played: id.nullable().default(null),
    }),
  ),
  /** What the room is shown between rounds. */
  interlude: z.enum(['briefing', 'reveal', 'standings', 'seating']),
})

export const gameSchema = z.object({
  id,
  settings: settingsSchema,
  status: z.enum(['playing', 'finished', 'unfinished']).default('playing'),
  /** Whether any deal has been made, even one that was abandoned. */
  dealt: z.boolean().default(false),
  /** The roster of a game that fixes its own. Empty when anyone may join. */
  players: ids.default([]),
  teams: z.array(teamSchema).default([]),
  /** Set where several tables play each round at once. */
  split: splitSchema.nullable().default(null),
  /** With even tables: how many rounds it took to seat everyone once, when the game began. */
  sittings: whole.optional(),
  /** Material that is on show for the whole game. */
  board: z.array(z.string()).default([]),
  /** That material in other languages, and its pictures. */
  terms: z.array(termSchema).optional(),
  /** Answers to the side actions that outlast a round. */
  notes: z.array(z.object({ action: id, values: z.array(z.array(z.string())) })).default([]),
  unkeptCards: ids.default([]),
  /** Material of deals abandoned since the last finished round. */
  discarded: ids.default([]),
  material: ids.default([]),
  /** Those that are over. A round in play belongs to its table. */
  rounds: z.array(roundSchema).default([]),
  /** By the wall clock. A playoff is no part of its length. */
  startedAt: z.iso.datetime().optional(),
  finishedAt: z.iso.datetime().optional(),
})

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
export type Split = z.infer<typeof splitSchema>
export type Game = z.infer<typeof gameSchema>
