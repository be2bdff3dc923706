import type { Catalogue } from '../../engine/types'
import { Backups } from '../backups/backups'
import { allGroups } from '../history/groups'
import { historyMigrations } from '../history/migrations'
import { previousNight } from '../history/nights'
import { knownPeople } from '../history/people'
import { storedPreferences } from '../history/preferences'
import { HistoryStore } from '../history/store'
import { listOwnPacks } from '../packs/own-packs'
import { ChangeDetector } from '../sqlite/change-detector'
import { openDatabase, truncateLog, type Db } from '../sqlite/database'
import type { Store } from '../sqlite/store'
import { TonightStore } from './tonight'
import { tonightMigrations } from './tonight-migrations'

/** Reads what a launch needs, so that damage to it is found while the file can still be swapped. */
function checked<Opened extends Store>(
  db: Db,
  wrap: () => Opened,
  read: (store: Opened) => void,
): Opened {
  let store: Opened | undefined
  try {
    store = wrap()
    read(store)
    return store
  } catch (error) {
    ;(store ?? db).close()
    throw error
  }
}

export function openTonightFile(file: string, catalogue: Catalogue): TonightStore {
  const db = openDatabase(file, tonightMigrations, { exclusive: true })
  return checked(
    db,
    () => new TonightStore(db),
    (tonight) => tonight.load(catalogue),
  )
}

export function openHistoryFile(
  file: string,
  catalogue: Catalogue,
  backups: Backups | null,
): HistoryStore {
  const beforeMigration = (db: Db): void => backups?.makeNow(db, 'before-upgrade')
  const db = openDatabase(file, historyMigrations, { beforeMigration })
  function wrap(): HistoryStore {
    // A kill at the end of an erasure leaves the name in the log.
    truncateLog(db)
    return new HistoryStore(db, catalogue, db.memory ? undefined : new ChangeDetector(file))
  }
  return checked(db, wrap, (history) => {
    previousNight(history, allGroups(history)[0]?.id ?? '', '')
    knownPeople(history)
    storedPreferences(history)
    listOwnPacks(history)
  })
}
