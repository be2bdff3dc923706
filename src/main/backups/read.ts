import Database from 'better-sqlite3'
import { storedGames } from '../history/games'
import { allGroups } from '../history/groups'
import { historyMigrations, previewMigrations } from '../history/migrations'
import { allNightIds } from '../history/nights'
import { everyone } from '../history/people'
import { storedPreferences } from '../history/preferences'
import { allSeasons, finalSeason } from '../history/seasons'
import { HistoryStore } from '../history/store'
import { entriesOfPack, listOwnPacks } from '../packs/own-packs'
import {
  copyInMemory,
  formatOf,
  isDamage,
  isOlderFormat,
  refuseIfNewer,
  withDatabase,
  type Db,
} from '../sqlite/database'
import type { Steps } from '../steps'

const TABLES_OF_EVERY_FORMAT = ['people', 'former_names', 'nights', 'attendance', 'showings']

function hasHistoryTables(db: Db): boolean {
  const names = db.prepare('SELECT name FROM sqlite_schema').pluck().all()
  return TABLES_OF_EVERY_FORMAT.every((table) => names.includes(table))
}

/** One in an older format is read through a migrated copy, so that readers know only today's. */
function openBackup(file: string): HistoryStore {
  const db = new Database(file, { readonly: true })
  let opened: Db | undefined
  try {
    const isOld = isOlderFormat(db, previewMigrations) && hasHistoryTables(db)
    opened = isOld ? copyInMemory(db, previewMigrations) : db
    return new HistoryStore(opened)
  } finally {
    if (opened !== db) db.close()
  }
}

function unlessSqliteFails<Value>(work: () => Value): Value | null {
  try {
    return work()
  } catch (error) {
    if (error instanceof Database.SqliteError) return null
    throw error
  }
}

/** Tells Parlour's history, in any format, from another program's database. */
export function isHistory(file: string): boolean {
  return unlessSqliteFails(() => withDatabase(file, hasHistoryTables, { readonly: true })) === true
}

/** Null if the file is not a history, or is too damaged. */
export function readBackup<Value>(
  file: string,
  read: (backup: HistoryStore) => Value,
): Value | null {
  const backup = unlessSqliteFails(() => openBackup(file))
  try {
    return backup && unlessSqliteFails(() => read(backup))
  } finally {
    backup?.close()
  }
}

/** The same for long work. It throws if the backup cannot be read. */
export function* readBackupInSteps<Value>(
  file: string,
  read: (backup: HistoryStore) => Steps<Value>,
): Steps<Value> {
  const backup = openBackup(file)
  try {
    return yield* read(backup)
  } finally {
    backup.close()
  }
}

/** Runs a check on a backup. One that turns out to be damaged does not pass. */
export function* passes(
  file: string,
  check: (backup: HistoryStore) => Steps<boolean>,
): Steps<boolean> {
  try {
    return yield* readBackupInSteps(file, check)
  } catch (error) {
    if (isDamage(error) || error instanceof Database.SqliteError) return false
    throw error
  }
}

/**
 * SQLite's own check misses a changed payload, so every stored fact is parsed too, one night per step.
 * Throws if the file is from a newer Parlour.
 */
export function isIntact(file: string): Steps<boolean> {
  return passes(file, function* (history) {
    const { db } = history
    refuseIfNewer(db, historyMigrations)
    if (formatOf(db) === 0 || db.pragma('quick_check', { simple: true }) !== 'ok') return false
    for (const id of allNightIds(history)) {
      storedGames(history, id)
      yield
    }
    allGroups(history)
    everyone(history)
    for (const { id } of allSeasons(history)) finalSeason(history, { season: id })
    storedPreferences(history)
    for (const { id } of listOwnPacks(history)) {
      yield
      entriesOfPack(history, id)
    }
    return true
  })
}
