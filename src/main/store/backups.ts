import Database from 'better-sqlite3'
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
import type { Backup } from '../../protocol/archive'
import { Problem } from '../problem'
import { formatOf, isDamage, refuseIfNewer, type Db } from './database'
import { HistoryStore } from './history'
import { historyMigrations } from './migrations'
import { ownPacks } from './own-packs'

const AUTOMATIC_KEPT = 10

const reasons = {
  automatic: 'Automatic',
  manual: 'Made by you',
  'before-upgrade': 'Before an upgrade',
  'before-restore': 'Set aside by a restore',
  'before-merge': 'Before a merge',
  'before-damage': 'The last good one before damage',
}

export type Reason = keyof typeof reasons

export function stamp(): string {
  return new Date().toISOString().replace(/[:.]/g, '-')
}

/** SQLite's own check misses a changed payload, so every stored fact is read too, a night a step. */
function* checks(file: string): Generator<void, boolean> {
  const db = new Database(file, { readonly: true })
  try {
    refuseIfNewer(db, historyMigrations)
    if (formatOf(db) === 0 || db.pragma('quick_check', { simple: true }) !== 'ok') return false
    if (formatOf(db) < historyMigrations.length) return true
    const history = new HistoryStore(db)
    for (const { id } of history.all<{ id: string }>('SELECT id FROM nights')) {
      history.gamesOf(id)
      yield
    }
    history.groups()
    history.preferences()
    ownPacks(history)
    return true
  } catch (error) {
    if (isDamage(error) || error instanceof Database.SqliteError) return false
    throw error
  } finally {
    db.close()
  }
}

/** Throws if it is from a newer Parlour. */
export function isGood(file: string): boolean {
  const steps = checks(file)
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value
}

/** The same, with a breath between nights, so that play is not held up. */
async function isGoodInBackground(file: string): Promise<boolean> {
  const steps = checks(file)
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value
    await breathe()
  }
}

/** Copies of the history, in a folder beside it. The open night is never among them. */
export class Backups {
  constructor(readonly folder: string) {}

  /** Newest first. Any .db file that is put in the folder counts. */
  list(): Backup[] {
    const names = existsSync(this.folder)
      ? readdirSync(this.folder).filter((name) => name.endsWith('.db'))
      : []
    const described = names.map((name) => {
      const [, day, hour, minute, second, ms] =
        /^(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z/.exec(name) ?? []
      const date = day
        ? `${day}T${hour}:${minute}:${second}.${ms}Z`
        : statSync(join(this.folder, name)).mtime.toISOString()
      const reason = Object.entries(reasons).find(([id]) => name.endsWith(`-${id}.db`))
      return { name, date, why: reason?.[1] ?? name }
    })
    return described.sort((left, right) => right.date.localeCompare(left.date))
  }

  fileOf(name: string): string {
    if (!this.list().some((backup) => backup.name === name))
      throw new Problem('That backup is gone.')
    return join(this.folder, name)
  }

  /** Finds the newest good backup, and takes it out of the rotation. */
  keepLastGood(): Backup | null {
    const good = ({ name }: Backup): boolean => {
      try {
        return isGood(join(this.folder, name))
      } catch {
        return false
      }
    }
    const found = this.list().find(good)
    if (!found) return null
    const name = found.name.replace(/-automatic\.db$/, '-before-damage.db')
    renameSync(join(this.folder, found.name), join(this.folder, name))
    return { ...found, name }
  }

  private newFile(reason: Reason): string {
    mkdirSync(this.folder, { recursive: true })
    // Left by a crash in the middle of a backup.
    const partial = readdirSync(this.folder).filter((name) => name.includes('.db.part'))
    for (const name of partial) rmSync(join(this.folder, name), { force: true })
    return join(this.folder, `${stamp()}-${reason}.db`)
  }

  /** For when nothing else may happen until the copy is made. */
  makeNow(db: Db, reason: Reason): void {
    const file = this.newFile(reason)
    db.prepare('VACUUM INTO ?').run(`${file}.part`)
    renameSync(`${file}.part`, file)
  }

  /** Copies in the background. False, with nothing kept, if the copy shows the history to be damaged. */
  async make(db: Db, reason: Reason): Promise<boolean> {
    const file = this.newFile(reason)
    try {
      await db.backup(`${file}.part`)
      // A backup is one file, with no log beside it.
      const copy = new Database(`${file}.part`)
      copy.pragma('journal_mode = DELETE')
      copy.close()
      if (!(await isGoodInBackground(`${file}.part`))) return false
      renameSync(`${file}.part`, file)
    } finally {
      rmSync(`${file}.part`, { force: true })
    }
    const old = this.list()
      .filter(({ why }) => why === reasons.automatic)
      .slice(AUTOMATIC_KEPT)
    for (const { name } of old) rmSync(join(this.folder, name))
    return true
  }
}
