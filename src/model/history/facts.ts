import { z } from 'zod'
import { optionValueSchema } from '../game/option'
import { avatarSchema } from '../people/avatar-schema'
import { wrap } from '../util/opaque'
import { readingSchema, termSchema } from '../text/text-schemas'

// Results are stored as facts by id, and put into words when they are read. Format 1 stored English
// instead: its fields are marked below, and where it has a name in place of an id, that is shown.

const awardSchema = z.object({
  /** Null for a point that the whole table shares. */
  person: z.string().nullable(),
  column: z.enum(['points', 'reasoning', 'process']),
  reason: z.string(),
  points: z.number().int(),
})

/** What was typed, or why nothing was. */
const loggedClueSchema = z.union([
  z.string(),
  z.object({ status: z.enum(['passed', 'skipped', 'struck']) }),
])

const seatFactsSchema = z.object({
  person: z.string(),
  team: z.string().nullable(),
  role: z.string().transform(wrap),
  /** On the side that the table was looking for. */
  hidden: z.boolean(),
  word: z.string().nullable(),
  clues: z.array(loggedClueSchema),
  /** The person named, if the ballot named one. */
  votedFor: z.string().nullable(),
  /** The second person, where a ballot may name two. */
  alsoVotedFor: z.string().optional(),
  /** Any other ballot, such as a pass. */
  ballot: z.string().nullable(),
  votes: z.number().int().nullable(),
  /** Set where this hidden player fared otherwise than the round's `escaped` says. */
  escaped: z.boolean().optional(),
})

const guessFactsSchema = z.object({
  person: z.string(),
  /** The people whom they picked. */
  named: z.array(z.string()),
  /** Anything else that they picked. A word that was typed is not kept. */
  other: z.string().nullable(),
  right: z.boolean(),
})

const voteFactsSchema = z.object({
  /** The step that took it. */
  id: z.string(),
  /** Set in a game of days. A day that had a tie has two votes. */
  day: z.number().int().optional(),
  /** A voter is a seat, or null in an anonymous vote. A choice is a seat, or the id of anything else. */
  ballots: z.array(
    z.object({ voter: z.number().nullable(), choice: z.union([z.number(), z.string()]) }),
  ),
})

export const resultSchema = z.object({
  /** One of the game's own outcomes. Null in format 1. */
  outcome: z.string().nullable().default(null),
  /** What else the game and its cards need in order to describe the round. */
  details: z.record(z.string(), z.unknown()).default({}),
  /** Format 1 only. */
  verdict: z.string().optional(),
  /** Format 1 only. */
  summary: z.string().optional(),
  escaped: z.boolean().nullable(),
  answer: z.string().nullable(),
  /** The answer and the slips' words in other languages, since their pack may be deleted. */
  terms: z.array(termSchema).optional(),
  corrected: z.boolean(),
  voided: z.boolean(),
  seats: z.array(seatFactsSchema),
  awards: z.array(awardSchema),
  /** Every vote that the round held, in order. Each seat has its ballot in the last deciding one that it was in for. */
  votes: z.array(voteFactsSchema).optional(),
  /** The lines, in order, in a game that is drawn. */
  drawing: z.array(z.object({ seat: z.number().int(), points: z.string() })).optional(),
  /** What the bench guessed, if anyone did. */
  audience: z.array(guessFactsSchema).optional(),
})

const roundFactsSchema = resultSchema.extend({
  id: z.string(),
  kind: z.enum(['scored', 'teaching', 'playoff']),
  number: z.number().int(),
  /** Counted from 0. Set where several tables played at once. */
  table: z.number().int().min(0).max(7).optional(),
})

const placingSchema = z.object({
  /** A person or a team. */
  id: z.string(),
  isTeam: z.boolean(),
  /** Null where the game ranks nobody. */
  place: z.number().int().nullable(),
  rounds: z.number().int(),
  points: z.number().int(),
  reasoning: z.number().int(),
  process: z.number().int(),
  /** The columns that rank, added up. */
  score: z.number().int(),
  playoff: z.number().int().nullable(),
})

const settingFactsSchema = z.object({
  /** The value that held for each option, by its id. */
  options: z.record(z.string(), optionValueSchema),
  /** The name that each pack had, since it may be deleted. Null for all the built-in ones. */
  pack: z.union([z.string().nullable(), z.array(z.string().nullable())]),
  guestWords: z.boolean().optional(),
  /** Those names in other languages. */
  terms: z.array(termSchema).optional(),
})

export const gameFactsSchema = z.object({
  id: z.string(),
  position: z.number().int(),
  game: z.string(),
  status: z.enum(['playing', 'finished', 'unfinished']),
  /** Why it has no winner: a rule of its own, or the loss of the open night's file. */
  undecided: z.enum(['by-rule', 'interrupted']).nullable().default(null),
  /** Format 1 only. */
  verdict: z.string().optional(),
  /** A list of lines in format 1. */
  settings: z.union([settingFactsSchema, z.array(z.string())]),
  cards: z.array(z.object({ id: z.string(), points: z.number().int() })),
  party: z.array(z.string()).default([]),
  /** For a finished game: how long it took, and what the rules alone would have guessed. */
  timing: z.object({ tookMs: z.number(), expectedMs: z.number() }).optional(),
  placings: z.array(placingSchema),
  rounds: z.array(roundFactsSchema),
})

export const nightFactsSchema = z.object({
  id: z.string(),
  startedAt: z.string(),
  /** The local date on which it began, as YYYY-MM-DD. */
  day: z.string(),
  title: z.string().default(''),
  group: z.string(),
  /** A friendly night counts for no standings. */
  friendly: z.boolean(),
  /** Set for a night that the history does not keep. It counts for no standings either. */
  kind: z.enum(['guest', 'demo']).optional(),
  people: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      avatar: avatarSchema.optional(),
      reading: readingSchema.optional(),
    }),
  ),
  games: z.array(gameFactsSchema),
})

export type Award = z.infer<typeof awardSchema>
export type Column = Award['column']
export type LoggedClue = z.infer<typeof loggedClueSchema>
export type SeatFacts = z.infer<typeof seatFactsSchema>
export type Ballot = z.infer<typeof voteFactsSchema>['ballots'][number]
export type GuessFacts = z.infer<typeof guessFactsSchema>
export type Result = z.infer<typeof resultSchema>
export type RoundFacts = z.infer<typeof roundFactsSchema>
export type Placing = z.infer<typeof placingSchema>
export type SettingFacts = z.infer<typeof settingFactsSchema>
export type GameFacts = z.infer<typeof gameFactsSchema>
export type NightFacts = z.infer<typeof nightFactsSchema>
