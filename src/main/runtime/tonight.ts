import type { Statement } from 'better-sqlite3'
import { z } from 'zod'
import { Catalogue } from '../../engine/catalogue'
import { roundInPlay } from '../../engine/context'
import { currentStep } from '../../engine/position'
import { nightFactsSchema, type NightFacts } from '../../model/facts'
import type { Recovery } from '../../model/host-view'
import { ENGLISH } from '../../model/languages'
import { range } from '../../model/lists'
import { nightSchema, roundSchema, usedSchema, type Night, type Round } from '../../model/state'
import { tableOf } from '../../night/table'
import { ChangeDetector } from '../sqlite/change-detector'
import { Damage, truncateLog, type Db } from '../sqlite/database'

interface Snapshot {
  night: Night
  used: string[]
  /** The time on the clock when it was last noted. */
  leftMs: number | null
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
    const play = roundInPlay(tableOf(night, { catalogue, packs: [], consoleLanguage: ENGLISH }))
    if (play) currentStep(play)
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

/** A row's name and its JSON, or null to delete it. */
type Row = [string, string | null]

const roundRow = (index: number): string => `round ${index}`

/**
 * The open night, as snapshots that are replaced whole. Each finished round of its game is one of its own,
 * so that a move writes no more in the last round than in the first.
 */
export class TonightStore {
  private readonly put: Statement<[string, string]>
  private readonly remove: Statement<[string]>
  /** All that the file holds, so that it can be written again if the file is taken away. */
  private readonly rows: Map<string, string>
  private readonly detector: ChangeDetector | null
  /** As they were last written. The state is immutable, so one that has changed is another object. */
  private savedRounds: readonly Round[] = []
  /** What `load` gave, until the next write. A launch asks twice. */
  private loaded: Snapshot | null = null

  constructor(readonly db: Db) {
    this.put = db.prepare('INSERT OR REPLACE INTO snapshots VALUES (?, ?)')
    this.remove = db.prepare('DELETE FROM snapshots WHERE name = ?')
    this.rows = new Map(
      db.prepare<[], [string, string]>('SELECT name, json FROM snapshots').raw().all(),
    )
    this.detector = db.memory ? null : new ChangeDetector(db.name)
  }

  /** Whether what is saved now would be found at the next launch. */
  get onDisk(): boolean {
    return this.db.open && this.detector?.unchanged === true
  }

  get isSwappedForCopy(): boolean {
    return this.detector?.isSwappedForCopy === true
  }

  get isEmpty(): boolean {
    return !this.rows.has('night')
  }

  private read<Value>(name: string, schema: z.ZodType<Value>): Value | undefined {
    const json = this.rows.get(name)
    return json === undefined ? undefined : schema.parse(JSON.parse(json))
  }

  private storedRoundNames(): string[] {
    return range(this.rows.size)
      .map(roundRow)
      .filter((name) => this.rows.has(name))
  }

  load(catalogue: Catalogue): Snapshot | null {
    this.loaded ??= this.readSnapshot(catalogue)
    return this.loaded
  }

  private readSnapshot(catalogue: Catalogue): Snapshot | null {
    const night = this.read('night', nightSchema)
    if (!night) return null
    night.game?.rounds.push(
      ...this.storedRoundNames().flatMap((name) => this.read(name, roundSchema) ?? []),
    )
    if (!canBePlayed(night, catalogue)) throw new Damage()
    const used = this.read('used', usedSchema) ?? []
    const leftMs = this.read('leftMs', z.number().nullable()) ?? null
    return { night, used, leftMs, guest: this.read('guest', nightFactsSchema.nullable()) ?? null }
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
    this.write([...(night ? this.rowsOfNight(night) : []), ...rows])
    if (night) this.savedRounds = night.game?.rounds ?? []
  }

  private rowsOfNight(night: Night): Row[] {
    const { game } = night
    const rounds = game?.rounds ?? []
    const changed = rounds.flatMap((round, index): Row[] =>
      round === this.savedRounds[index] ? [] : [[roundRow(index), JSON.stringify(round)]],
    )
    const surplus = this.storedRoundNames()
      .slice(rounds.length)
      .map((name): Row => [name, null])
    const rest = { ...night, game: game && { ...game, rounds: [] } }
    return [['night', JSON.stringify(rest)], ...changed, ...surplus]
  }

  close(): void {
    this.db.close()
    this.detector?.close()
  }

  copyTo(other: TonightStore): void {
    other.write([...this.rows])
  }

  truncateLog(): void {
    this.ownWrite(() => truncateLog(this.db))
  }

  private write(rows: Row[]): void {
    const writeAll = this.db.transaction(() => {
      for (const [name, json] of rows) {
        if (json === null) this.remove.run(name)
        else this.put.run(name, json)
      }
    })
    this.ownWrite(writeAll)
    this.loaded = null
    for (const [name, json] of rows) {
      if (json === null) this.rows.delete(name)
      else this.rows.set(name, json)
    }
  }

  private ownWrite(write: () => void): void {
    if (this.detector) this.detector.ownWrite(write)
    else write()
  }
}
