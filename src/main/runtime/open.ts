import { builtInCatalogue } from '../../night/catalogue'
import type { Backups } from '../backups/backups'
import { allGroups } from '../history/groups'
import { historyMigrations } from '../history/migrations'
import { previousNight } from '../history/nights'
import { numberNamesakes } from '../history/people'
import { storedPreferences } from '../history/preferences'
import { HistoryStore } from '../history/store'
import { listOwnPacks } from '../packs/own-packs'
import { ChangeDetector } from '../sqlite/change-detector'
import { openDatabase, truncateLog, type Db } from '../sqlite/database'
import { TonightStore } from './tonight'
import { tonightMigrations } from './tonight-migrations'

/** Reads what a launch needs, so that damage to it is found while the file can still be swapped. */
function checked<Store>(db: Db, read: (db: Db) => Store): Store {
  try {
    return read(db)
  } catch (error) {
    db.close()
    throw error
  }
}

export function openTonightFile(file: string): TonightStore {
  return checked(openDatabase(file, tonightMigrations, { exclusive: true }), (db) => {
    const tonight = new TonightStore(db)
    tonight.load(builtInCatalogue)
    return tonight
  })
}

export function openHistoryFile(file: string, backups: Backups | null): HistoryStore {
  const beforeMigration = (db: Db): void => backups?.makeNow(db, 'before-upgrade')
  return checked(openDatabase(file, historyMigrations, { beforeMigration }), (db) => {
    // A kill at the end of an erasure leaves the name in the log.
    truncateLog(db)
    const history = new HistoryStore(db, db.memory ? undefined : new ChangeDetector(file))
    previousNight(history, allGroups(history)[0]?.id ?? '', '')
    storedPreferences(history)
    listOwnPacks(history)
    numberNamesakes(history)
    return history
  })
}
