import { z } from 'zod'
import type { Avatar } from './avatar'
import type { ErasurePlan, ErasureResult, RestorePlan } from './erasure'
import { readingChoicesSchema, type PackPreview } from './pack-preview'
import { packKindSchema } from './packs'
import type { NightPlacing, NightRecord } from './records'
import type { Season, SeasonTable, TableRow } from './seasons'
import type { Reading } from './text-schemas'

// What the console may ask of the history, the packs and the backups.

const id = z.string().min(1).max(200)
const text = z.string().max(5000)
const day = z.iso.date().optional()

/** A season stands in for the two days. */
const period = z.object({ season: id.optional(), from: day, to: day })
const filter = period.extend({ group: id, game: id.optional() })

const ownPackSchema = z.object({
  /** Null for a pack that is not stored yet. */
  id: id.nullable(),
  name: text,
  kind: packKindSchema,
  /** In a pack of code pairs, `decoy` holds the other half. */
  entries: z.array(
    z.object({
      text,
      decoy: text.optional(),
      translation: text.optional(),
      jobs: z.array(text).optional(),
      /** The same in other languages, by their codes. */
      languages: z.record(id, z.object({ text, decoy: text.optional() })).optional(),
    }),
  ),
})

export const archiveSchemas = {
  nights: filter.extend({
    player: id.optional(),
    search: text.optional(),
    page: z.number().int().min(0),
  }),
  night: z.object({ id }),
  table: filter,
  season: filter,
  player: period.extend({ id }),
  choices: z.object({ group: id }),
  'save-group': z.object({
    id: id.nullable(),
    name: text,
    placingPoints: z.array(z.number()).max(24),
  }),
  'delete-group': z.object({ id }),
  'save-season': z.object({
    id: id.nullable(),
    group: id,
    name: text,
    from: text,
    to: text.nullable(),
    finished: z.boolean(),
  }),
  'delete-season': z.object({ id }),
  'set-friendly': z.object({ id, friendly: z.boolean() }),
  'set-night-title': z.object({ id, title: text }),
  rename: z.object({ id, name: text }),
  /** For someone on tonight's list, who may turn out to be a person that the group knows. */
  'mend-name': z.object({ id, name: text }),
  merge: z.object({ id, into: id }),
  bin: z.object({}),
  'set-deleted': z.object({ what: z.enum(['night', 'person']), id, deleted: z.boolean() }),
  'plan-erasure': z.object({}),
  /** `change` has the mentions that the host left ticked, and `remove` the uncleanable files. */
  erase: z.object({ change: z.array(z.string()), remove: z.array(id) }),
  packs: z.object({}),
  pack: z.object({ id }),
  /** A doubtful reading is refused, unless `allowDoubt` says that the host will be shown it. */
  'read-pack': readingChoicesSchema.extend({
    base64: z.string(),
    allowDoubt: z.boolean().optional(),
  }),
  'save-pack': ownPackSchema,
  'delete-pack': z.object({ id }),
  backups: z.object({}),
  'back-up': z.object({}),
  'only-in-backup': z.object({ name: id }),
  'remove-backup': z.object({ name: id }),
  /** A backup from elsewhere comes a piece at a time, because it may not fit in one message. */
  'receive-backup': z.object({ offset: z.number().int().min(0), base64: z.string() }),
  'discard-received': z.object({}),
  /** With no name, these two are about the backup that has been received. */
  'plan-restore': z.object({ name: id.nullable() }),
  restore: z.object({ name: id.nullable(), change: z.array(z.string()) }),
  'dismiss-recovery': z.object({}),
}

export type OwnPack = z.infer<typeof ownPackSchema>
export type PackEntry = OwnPack['entries'][number]
export type Filter = z.infer<typeof filter>
export type Period = z.infer<typeof period>

export interface Named {
  id: string
  name: string
}

/** Someone who was last here under format 1 has no avatar. */
export interface Player extends Named {
  avatar?: Avatar
  reading?: Reading
}

export interface Group extends Named {
  /** For first place, second place and so on. */
  placingPoints: number[]
}

export interface NightSummary {
  id: string
  startedAt: string
  day: string
  title: string
  friendly: boolean
  names: string[]
  games: string[]
}

export interface Tally {
  games: number
  rounds: number
  /** Those that could be won: a co-operative or a stopped game is no loss. */
  rankedGames: number
  rankedRounds: number
  wins: number
  /** Placing points. */
  points: number
  readRounds: number
  reads: number
  rightReads: number
  hidden: number
  escapes: number
}

export interface Streak {
  current: number
  longest: number
}

/** How often one person has named another who had the hidden role. */
export interface Rivalry extends Player {
  named: number
  /** The rounds in which they had the chance. */
  rounds: number
}

export interface PlayerForm {
  /** The latest nights with a game that ranks, oldest first. */
  byNight: (Tally & { day: string })[]
  streaks: { wins: Streak; scoring: Streak }
  /** The game with the most placing points for each time that they played it. */
  bestGame: (Tally & Named) | null
  catches: Rivalry[]
  caughtBy: Rivalry[]
}

interface Backup {
  name: string
  date: string
  why: string
}

export interface Holdings {
  nights: number
  people: number
  packs: number
  /** The day of its latest night. */
  latest: string | null
}

export interface ListedBackup extends Backup {
  /** Null for one that cannot be read. */
  holds: Holdings | null
}

interface Answers {
  nights: { nights: NightSummary[]; more: boolean }
  night: { night: NightRecord; table: NightPlacing[]; group: string }
  table: TableRow[]
  season: SeasonTable
  player: Named &
    PlayerForm & {
      total: Tally
      byGame: (Tally & Named)[]
      byMonth: (Tally & { name: string })[]
    }
  choices: { people: Player[]; games: Named[]; groups: Group[]; seasons: Season[] }
  'save-group': string
  'save-season': string
  bin: { nights: { id: string; startedAt: string; day: string; title: string }[]; people: Named[] }
  packs: (Named & { own: boolean; copyable: boolean; holds: string })[]
  pack: OwnPack
  'read-pack': PackPreview
  'save-pack': string
  backups: {
    folder: string
    backups: ListedBackup[]
    /** What else lies in the folder, which Parlour neither restores nor erases from. */
    strays: string[]
    /** Damaged files of Parlour's own, in the data folder. */
    setAside: string[]
  }
  /** What no other copy has, in words. */
  'only-in-backup': string[]
  'plan-restore': RestorePlan
  'plan-erasure': ErasurePlan
  erase: ErasureResult
}

export type Topic = keyof typeof archiveSchemas
export type Asked<Name extends Topic> = z.infer<(typeof archiveSchemas)[Name]>
/** Requests that only change something answer null. */
export type Answer<Name extends Topic> = Name extends keyof Answers ? Answers[Name] : null
export type ArchiveReply<Value = unknown> =
  { ok: true; value: Value } | { ok: false; reason: string }
