import { z } from 'zod'
import type { Named, Player } from '../people/person'
import type { ErasurePlan, ErasureResult, Holdings, RestorePlan } from './erasure'
import { readingChoicesSchema, type PackPreview } from '../packs/pack-preview'
import { ownPackSchema, type OwnPack } from '../packs/packs'
import type { NightPlacing, NightRecord } from './records'
import type { Season, SeasonTable, Tally } from './seasons'

// What the console may ask of the history, the packs and the backups.

const id = z.string().min(1).max(200)
const text = z.string().max(5000)
const day = z.iso.date().optional()

/** A season stands in for the two days. */
const period = z.object({ season: id.optional(), from: day, to: day })
const filter = period.extend({ group: id, game: id.optional() })

export const archiveSchemas = {
  nights: filter.extend({
    player: id.optional(),
    search: text.optional(),
    page: z.number().int().min(0),
  }),
  night: z.object({ id }),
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

export type Filter = z.infer<typeof filter>
export type Period = z.infer<typeof period>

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

export interface ListedBackup {
  name: string
  date: string
  why: string
  /** Null for one that cannot be read. */
  holds: Holdings | null
}

interface Answers {
  nights: { nights: NightSummary[]; more: boolean }
  night: { night: NightRecord; table: NightPlacing[]; group: string }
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
export type ArchiveAnswer<Name extends Topic> = Name extends keyof Answers ? Answers[Name] : null
/** A function for each topic. One that only changes something returns nothing, and null is sent for it. */
export type Answerers<Context> = {
  [Name in Topic]: (
    context: Context,
    asked: Asked<Name>,
  ) => Name extends keyof Answers ? Answers[Name] | Promise<Answers[Name]> : void | Promise<void>
}

export type ArchiveReply<Value = unknown> =
  { ok: true; value: Value } | { ok: false; reason: string }
