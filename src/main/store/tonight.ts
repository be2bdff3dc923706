import type { Statement } from 'better-sqlite3'
import { z } from 'zod'
import type { Recovery } from '../../protocol/host-view'
import { roundInPlay } from '../../rules/engine/context'
import { nightRecordSchema, type NightRecord } from '../../rules/facts'
import { currentStep } from '../../rules/play'
import { nightSchema, usedSchema, type Night } from '../../rules/state'
import { scrub, type Db } from './database'

interface Snapshot {
  night: Night
  used: string[]
  /** The time on the clock when it was last noted. */
  leftMs: number | null
  /** The facts of a guest night, which never reach the history. */
  guest: NightRecord | null
}

const recoverySchema = z.object({
  message: z.string(),
  backup: z.object({ name: z.string(), date: z.string() }).nullable(),
})

/** A round at a step that its game does not have could be neither shown nor left. */
function canBePlayed(night: Night): boolean {
  try {
    const play = roundInPlay(night)
    if (play) currentStep(play)
    return true
  } catch {
    return false
  }
}

const playableNightSchema = nightSchema.refine(canBePlayed)

/** The open night, as snapshots that are replaced whole. */
export class TonightStore {
  private readonly put: Statement<[string, string]>
  private readonly get: Statement<[string], string>

  constructor(readonly db: Db) {
    this.put = db.prepare('INSERT OR REPLACE INTO snapshots VALUES (?, ?)')
    this.get = db.prepare<[string], string>('SELECT json FROM snapshots WHERE name = ?').pluck()
  }

  private read<Value>(
    name: keyof Snapshot | 'recovery',
    schema: z.ZodType<Value>,
  ): Value | undefined {
    const json = this.get.get(name)
    return json === undefined ? undefined : schema.parse(JSON.parse(json))
  }

  load(): Snapshot | null {
    const night = this.read('night', playableNightSchema)
    if (!night) return null
    const used = this.read('used', usedSchema) ?? []
    const leftMs = this.read('leftMs', z.number().nullable()) ?? null
    return { night, used, leftMs, guest: this.read('guest', nightRecordSchema.nullable()) ?? null }
  }

  /** An offer to restore a backup stands across launches, until the host answers it. */
  recovery(): Recovery | null {
    return this.read('recovery', recoverySchema.nullable()) ?? null
  }

  /** Writes the given parts together, or none of them. */
  save(parts: Partial<Snapshot & { recovery: Recovery | null }>): void {
    this.db.transaction(() => {
      for (const [name, value] of Object.entries(parts)) this.put.run(name, JSON.stringify(value))
    })()
  }

  scrub(): void {
    scrub(this.db)
  }
}
