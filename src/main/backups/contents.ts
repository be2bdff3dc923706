import { msg } from '@lingui/core/macro'
import Database from 'better-sqlite3'
import type { Holdings } from '../../model/history/erasure'
import type { Named } from '../../model/people/person'
import { localDay } from '../../model/util/dates'
import type { Text } from '../../model/text/message'
import { countPlayedNights, latestDayPlayed } from '../history/overview'
import { storedPreferences } from '../history/preferences'
import { HistoryStore } from '../history/store'
import { knownPeople } from '../history/people'
import { countOwnPacks } from '../packs/own-packs'
import { hasTable, ifReadable, type Db } from '../sqlite/database'
import type { Steps } from '../steps'
import { gameOnDay } from './losses'

/** Reads a backup in whichever format it has. Null if it is not a history, or is too damaged. */
export function readBackup<Value>(
  file: string,
  read: (backup: HistoryStore) => Value,
): Value | null {
  let db: Db | undefined
  try {
    db = new Database(file, { readonly: true })
    return read(new HistoryStore(db))
  } catch (error) {
    if (error instanceof Database.SqliteError) return null
    throw error
  } finally {
    db?.close()
  }
}

/** The same for long work. It throws if the backup cannot be read. */
export function* readBackupInSteps<Value>(
  file: string,
  read: (backup: HistoryStore) => Steps<Value>,
): Steps<Value> {
  const db = new Database(file, { readonly: true })
  try {
    return yield* read(new HistoryStore(db))
  } finally {
    db.close()
  }
}

/** Tells Parlour's history, in any format, from another program's database. */
export function isHistory(file: string): boolean {
  const tables = ['people', 'former_names', 'nights', 'attendance', 'showings']
  return readBackup(file, ({ db }) => tables.every((table) => hasTable(db, table))) === true
}

export function holdingsOf(backup: HistoryStore): Holdings {
  return {
    nights: countPlayedNights(backup),
    people: knownPeople(backup).length,
    packs: countOwnPacks(backup),
    latest: latestDayPlayed(backup),
  }
}

interface Belonging {
  describe: () => Text
  /** The size of a game's facts. Two copies of one size need not be read to be compared. */
  size?: number
}

/** Each thing that somebody made or played, by a key that it has in every copy. */
function belongingsOf(history: HistoryStore, live: HistoryStore): Map<string, Belonging> {
  const found = new Map<string, Belonging>()
  function addRows(table: string, describe: (name: string) => Text): void {
    const rows = hasTable(history.db, table)
      ? history.all<Named>(`SELECT id, name FROM ${table}`)
      : []
    for (const { id, name } of rows) found.set(id, { describe: () => describe(name) })
  }
  addRows('packs', (name) => msg`The pack “${name}”`)
  addRows('groups', (name) => msg`The group “${name}”`)
  addRows('seasons', (name) => msg`The season “${name}”`)
  const { favourites = [], programmes = [] } = ifReadable(() => storedPreferences(history)) ?? {}
  for (const { name } of favourites)
    found.set(`favourite ${name}`, { describe: () => msg`The favourite “${name}”` })
  for (const { title: name } of programmes)
    found.set(`programme ${name}`, { describe: () => msg`The programme “${name}”` })
  const games = history.all<{ id: string; game: string; started: string; size: number }>(
    `SELECT games.id, game, started_at AS started, octet_length(facts) AS size
     FROM games JOIN nights ON nights.id = night`,
  )
  for (const { id, game, started, size } of games)
    found.set(id, { describe: () => gameOnDay(live, game, localDay(new Date(started))), size })
  return found
}

/** How far a game had got: one for each round, and one for its result. */
function progressOf(history: HistoryStore, game: string): number {
  const [progress = 0] = history.column<number>(
    `SELECT json_array_length(facts, '$.rounds') + (facts ->> 'status' = 'finished')
     FROM games WHERE id = ? AND json_valid(facts)`,
    game,
  )
  return progress
}

/** What one backup holds that neither the history nor any of the other backups does. */
export function* onlyIn(file: string, history: HistoryStore, backups: string[]): Steps<Text[]> {
  const own =
    readBackup(file, (backup) => belongingsOf(backup, history)) ?? new Map<string, Belonging>()
  const heldInPart = new Set<string>()
  function dropWhatIsIn(other: HistoryStore): void {
    for (const [key, { size }] of belongingsOf(other, history)) {
      if (!own.has(key)) continue
      const isAhead = (backup: HistoryStore): boolean =>
        progressOf(backup, key) > progressOf(other, key)
      if (own.get(key)?.size !== size && readBackup(file, isAhead)) heldInPart.add(key)
      else own.delete(key)
    }
  }
  yield
  dropWhatIsIn(history)
  for (const other of backups.filter((each) => each !== file)) {
    if (own.size === 0) break
    yield
    readBackup(other, dropWhatIsIn)
  }
  return [...own].map(([key, { describe }]) =>
    heldInPart.has(key)
      ? msg`The later rounds or the result of ${{ game: describe() }}`
      : describe(),
  )
}
