import Database from 'better-sqlite3'
import { storedGames } from '../history/games'
import { allGroups } from '../history/groups'
import { formatOf, isDamage, refuseIfNewer } from '../sqlite/database'
import { HistoryStore } from '../history/store'
import { historyMigrations } from '../history/migrations'
import { allNightIds } from '../history/nights'
import { storedPreferences } from '../history/preferences'
import { entriesOfPack, listOwnPacks } from '../packs/own-packs'
import { runAtOnce, runInBackground, type Steps } from '../steps'

/** SQLite's own check misses a changed payload, so every stored fact is parsed too, one night per step. */
function* checks(file: string): Steps<boolean> {
  const db = new Database(file, { readonly: true })
  try {
    refuseIfNewer(db, historyMigrations)
    if (formatOf(db) === 0 || db.pragma('quick_check', { simple: true }) !== 'ok') return false
    const history = new HistoryStore(db)
    for (const id of allNightIds(history)) {
      storedGames(history, id)
      yield
    }
    allGroups(history)
    storedPreferences(history)
    for (const { id } of listOwnPacks(history)) {
      yield
      entriesOfPack(history, id)
    }
    return true
  } catch (error) {
    if (isDamage(error) || error instanceof Database.SqliteError) return false
    throw error
  } finally {
    db.close()
  }
}

/** Throws if it is from a newer Parlour. */
export function isIntact(file: string): boolean {
  return runAtOnce(checks(file))
}

export function isIntactInBackground(file: string): Promise<boolean> {
  return runInBackground(checks(file))
}
