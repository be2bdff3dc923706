import { z } from 'zod'
import { currentStep, roundsInPlay } from '../../engine/context'
import type { Catalogue } from '../../engine/types'
import type { Round } from '../../model/game/state'
import { nightFactsSchema, type NightFacts } from '../../model/history/facts'
import type { Recovery } from '../../model/screens/host-view'
import { ENGLISH } from '../../model/text/languages'
import { range } from '../../model/util/lists'
import { nightSchema, type Night, type TableState } from '../../model/night/state'
import { ids } from '../../model/util/schemas'
import { sameBesidesTables, tableOf } from '../../night/table'
import { ChangeDetector } from '../sqlite/change-detector'
import { Damage, truncateLog, type Db } from '../sqlite/database'
import { Store } from '../sqlite/store'

interface Snapshot {
  night: Night
  used: string[]
  /** The time on each table's clock when it was last noted. */
  timesLeft: (number | null)[]
  /** The facts of a guest night, which never reach the history. */
  guest: NightFacts | null
}

const recoverySchema = z.object({
  message: z.string(),
  backup: z.object({ name: z.string(), date: z.string() }).nullable(),
})

/** A round at a step that its game does not have could be neither shown nor left. */
function canBePlayed(night: Night, catalogue: Catalogue): boolean {
  try {
    roundsInPlay(tableOf(night, { catalogue, packs: [], consoleLanguage: ENGLISH })).forEach(
      currentStep,
    )
    return true
  } catch {
    return false
  }
}

interface Notes {
  recovery: Recovery | null
  /** The port on which phones were last served. */
  port: number
}

export type Parts = Partial<Snapshot & Notes>

/** A row that stays where it is leaves the pages of the index, and of other rows, unwritten. */
const UPSERT = 'INSERT INTO snapshots VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json'

/** A row's name and its JSON, or null to delete it. */
type Row = [string, string | null]

/** The parts of a night that have rows of their own, by the rows' names. */
function listedParts({ game, tables }: Night): Map<string, Round | TableState> {
  return new Map<string, Round | TableState>([
    ...(game?.rounds ?? []).map((round, index) => [`round ${index}`, round] as const),
    ...tables.map((table, index) => [`table ${index}`, table] as const),
  ])
}

/**
 * The open night, as snapshots that are replaced whole. Each table and each finished round has one of its
 * own, and only those that have changed are written. So a move writes as little at eight tables as at one.
 */
export class TonightStore extends Store {
  /** All that the file holds, so that it can be written again if the file is taken away. */
  private readonly rows: Map<string, string>
  /** As it was last written. The state is immutable, so a part that has changed is another object. */
  private savedNight: Night | null = null
  /** What `load` gave, until the next write. It is read to check the file as that is opened, and again to be played. */
  private loaded: Snapshot | null = null

  constructor(db: Db) {
    super(db, db.memory ? undefined : new ChangeDetector(db.name))
    this.rows = new Map(
      db.prepare<[], [string, string]>('SELECT name, json FROM snapshots').raw().all(),
    )
  }

  get isEmpty(): boolean {
    return !this.rows.has('night')
  }

  private read<Value>(name: string, schema: z.ZodType<Value>): Value | undefined {
    const json = this.rows.get(name)
    return json === undefined ? undefined : schema.parse(JSON.parse(json))
  }

  private readList(prefix: string): unknown[] {
    return range(this.rows.size).flatMap(
      (index) => this.read(`${prefix} ${index}`, z.unknown()) ?? [],
    )
  }

  load(catalogue: Catalogue): Snapshot | null {
    this.loaded ??= this.readSnapshot(catalogue)
    return this.loaded
  }

  private readSnapshot(catalogue: Catalogue): Snapshot | null {
    const stored = this.read('night', z.looseObject({ game: z.looseObject({}).nullable() }))
    if (!stored) return null
    const game = stored.game && { ...stored.game, rounds: this.readList('round') }
    const night = nightSchema.parse({ ...stored, game, tables: this.readList('table') })
    if (!canBePlayed(night, catalogue)) throw new Damage()
    const used = this.read('used', ids) ?? []
    const timesLeft = this.read('timesLeft', z.array(z.number().nullable())) ?? []
    return {
      night,
      used,
      timesLeft,
      guest: this.read('guest', nightFactsSchema.nullable()) ?? null,
    }
  }

  /** An offer to restore a backup stands across launches, until the host answers it. */
  recovery(): Recovery | null {
    return this.read('recovery', recoverySchema.nullable()) ?? null
  }

  port(): number | null {
    return this.read('port', z.number()) ?? null
  }

  /** Writes the given parts together, or none of them. */
  save({ night, ...others }: Parts): void {
    const rows = Object.entries(others).map(([name, value]): Row => [name, JSON.stringify(value)])
    const all = [...(night ? this.rowsOfNight(night) : []), ...rows]
    this.writeRows(all.filter(([name, json]) => json !== this.rows.get(name)))
    if (night) this.savedNight = night
  }

  private rowsOfNight(night: Night): Row[] {
    const saved = this.savedNight
    const [parts, savedParts] = [listedParts(night), saved && listedParts(saved)]
    const changed = [...parts].filter(([name, part]) => part !== savedParts?.get(name))
    const surplus = [...this.rows.keys()].filter(
      (name) => /^(round|table) /.test(name) && !parts.has(name),
    )
    const rest = { ...night, tables: [], game: night.game && { ...night.game, rounds: [] } }
    const own: Row[] =
      saved && sameBesidesTables(saved, night) ? [] : [['night', JSON.stringify(rest)]]
    return [
      ...own,
      ...changed.map(([name, part]): Row => [name, JSON.stringify(part)]),
      ...surplus.map((name): Row => [name, null]),
    ]
  }

  copyTo(other: TonightStore): void {
    other.writeRows([...this.rows])
  }

  truncateLog(): void {
    this.write(() => truncateLog(this.db))
  }

  private writeRows(rows: Row[]): void {
    this.inTransaction(() => {
      for (const [name, json] of rows) {
        if (json === null) this.run('DELETE FROM snapshots WHERE name = ?', name)
        else this.run(UPSERT, name, json)
      }
    })
    this.loaded = null
    for (const [name, json] of rows) {
      if (json === null) this.rows.delete(name)
      else this.rows.set(name, json)
    }
  }
}
