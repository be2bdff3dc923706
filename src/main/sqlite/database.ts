import { msg } from '@lingui/core/macro'
import Database from 'better-sqlite3'
import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { ZodError } from 'zod'
import { errorCode, Problem } from '../problem'

export type Db = Database.Database

/**
 * SQL, or a function for a change that SQL cannot make. All run inside one transaction. `atTheEnd` is
 * for work that today's code does, which needs today's tables.
 */
type Migration = string | ((db: Db) => void) | { atTheEnd: (db: Db) => void }

/** A file's format is the number of its migrations that have run. Released ones never change. */
export type Migrations = readonly Migration[]

export class Damage extends Error {}

/** Whether an error says that stored bytes are not what was written. */
export function isDamage(error: unknown): boolean {
  const unreadable = [Damage, ZodError, SyntaxError].some((kind) => error instanceof kind)
  return unreadable || /^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error))
}

/** Damage must not stop a launch or a game. It is dealt with when that night is next opened or saved. */
export function ifReadable<Value>(read: () => Value): Value | null {
  try {
    return read()
  } catch (error) {
    if (isDamage(error)) return null
    throw error
  }
}

export function isDiskFull(error: unknown): boolean {
  return /^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR)/.test(errorCode(error))
}

export function formatOf(db: Db): number {
  return Number(db.pragma('user_version', { simple: true }))
}

export function isOlderFormat(db: Db, migrations: Migrations): boolean {
  return formatOf(db) > 0 && formatOf(db) < migrations.length
}

export function refuseIfNewer(db: Db, migrations: Migrations): void {
  if (formatOf(db) <= migrations.length) return
  const name = basename(db.name)
  throw new Problem(
    msg`${name} was written by a newer Parlour, and has been left untouched. Update Parlour to open it.`,
  )
}

export function migrate(db: Db, migrations: Migrations): void {
  const pending = migrations.slice(formatOf(db))
  if (pending.length === 0) return
  db.transaction(() => {
    for (const migration of pending) {
      if (typeof migration === 'string') db.exec(migration)
      else if (typeof migration === 'function') migration(db)
    }
    for (const migration of pending) if (typeof migration === 'object') migration.atTheEnd(db)
    db.pragma(`user_version = ${migrations.length}`)
  })()
}

/** SQLite forgets these between opens, so they are set every time. */
function makeDurable(db: Db): void {
  db.pragma('journal_mode = WAL')
  db.pragma('synchronous = FULL')
  db.pragma('fullfsync = ON')
  db.pragma('secure_delete = ON')
  db.pragma('foreign_keys = ON')
}

/** Moves the write-ahead log into the file and empties it, which also clears deleted rows from it. */
export function truncateLog(db: Db): void {
  db.pragma('wal_checkpoint(TRUNCATE)')
}

/** Writes a compact copy, with no free pages and no log. */
export function copyToFile(db: Db, file: string): void {
  db.prepare('VACUUM INTO ?').run(file)
}

/** Opens a file as it is, with no migration, for one piece of work. */
export function withDatabase<Value>(
  file: string,
  work: (db: Db) => Value,
  options?: Database.Options,
): Value {
  const db = new Database(file, options)
  try {
    return work(db)
  } finally {
    db.close()
  }
}

/** The header bytes that say whether a file has a write-ahead log. A database in memory cannot. */
const JOURNAL_FLAGS = { from: 18, to: 20, noLog: 1 }

/** An up-to-date copy to read from, where the file itself must not or cannot be written. */
export function copyInMemory(source: Db, migrations: Migrations): Db {
  const { from, to, noLog } = JOURNAL_FLAGS
  const stored = formatOf(source) > 0
  const db = new Database(stored ? source.serialize().fill(noLog, from, to) : ':memory:')
  migrate(db, migrations)
  return db
}

/** The same, from a file on a disk that has no room even for SQLite's own side files. */
export function readIntoMemory(file: string, migrations: Migrations): Db {
  return withDatabase(existsSync(file) ? file : ':memory:', (source) => {
    source.pragma('locking_mode = EXCLUSIVE')
    return copyInMemory(source, migrations)
  })
}

interface OpenOptions {
  exclusive?: boolean
  /** Called for a file in an older format, before it is changed. */
  beforeMigration?: (db: Db) => void
}

export function openDatabase(
  file: string,
  migrations: Migrations,
  { exclusive, beforeMigration }: OpenOptions = {},
): Db {
  const db = new Database(file, { timeout: exclusive ? 250 : 5000 })
  try {
    // The system lets go of this lock when the process dies, however it dies.
    if (exclusive) db.pragma('locking_mode = EXCLUSIVE')
    refuseIfNewer(db, migrations)
    makeDurable(db)
    if (exclusive) db.exec('BEGIN EXCLUSIVE; COMMIT')
    if (isOlderFormat(db, migrations)) beforeMigration?.(db)
    migrate(db, migrations)
    return db
  } catch (error) {
    db.close()
    throw error
  }
}
