import { rmSync } from 'node:fs'
import type { Answer, Named } from '../../protocol/archive'
import { nameKey } from '../../rules/text'
import { Problem } from '../problem'
import { isDamage, openDatabase, scrub } from '../store/database'
import { FORMER_PLAYER, withoutName } from '../store/former'
import { fold, HistoryStore } from '../store/history'
import { historyMigrations } from '../store/migrations'
import { keepClearOfTonight, nightsOf } from './edit'
import type { Answerers } from './topics'

interface Doomed {
  nights: string[]
  people: string[]
  names: { group: string; name: string }[]
}

function binOf(history: HistoryStore): Answer<'bin'> {
  return {
    nights: history.all(
      'SELECT id, started_at AS startedAt FROM nights WHERE deleted = 1 ORDER BY started_at DESC',
    ),
    people: history.all(`SELECT id, name FROM people WHERE state = 'deleted' ORDER BY name`),
  }
}

function eraseFromClues(history: HistoryStore, { group, name }: Doomed['names'][number]): void {
  const mentions = history.all<{ night: string }>(
    `SELECT DISTINCT night FROM games JOIN nights ON nights.id = night WHERE "group" = ? AND instr(searchable, ?)`,
    group,
    fold(name),
  )
  for (const { night } of mentions) {
    for (const game of history.gamesOf(night)) history.saveGame(night, withoutName(game, name))
  }
}

function erasePerson(history: HistoryStore, id: string): void {
  history.run('DELETE FROM former_names WHERE person = ?', id)
  history.run(
    `UPDATE people SET name = ?, state = 'erased' WHERE id = ? AND state != 'merged'`,
    FORMER_PLAYER,
    id,
  )
}

function eraseNight(history: HistoryStore, id: string): void {
  const guests = history.all<{ person: string }>(
    'SELECT person FROM attendance WHERE night = ?',
    id,
  )
  history.run('DELETE FROM nights WHERE id = ?', id)
  for (const { person } of guests) {
    if (nightsOf(history, person).length === 0)
      history.run('DELETE FROM people WHERE id = ?', person)
  }
}

function eraseFrom(history: HistoryStore, { nights, people, names }: Doomed): void {
  history.inTransaction(() => {
    for (const name of names) eraseFromClues(history, name)
    for (const id of people) erasePerson(history, id)
    for (const id of nights) eraseNight(history, id)
  })
  // Rebuilding the file leaves no free page that could still hold them.
  history.db.exec('VACUUM')
  scrub(history.db)
}

function eraseFromBackup(file: string, doomed: Doomed): void {
  try {
    const db = openDatabase(file, historyMigrations)
    try {
      eraseFrom(new HistoryStore(db), doomed)
      db.pragma('journal_mode = DELETE')
    } finally {
      db.close()
    }
  } catch (error) {
    if (!isDamage(error)) throw error
    // It could never be restored, and it cannot be cleaned.
    rmSync(file)
  }
}

export const eraseAnswerers = {
  bin: ({ storage }) => binOf(storage.history),

  'set-deleted'(table, { what, id, deleted }) {
    const { history } = table.storage
    if (deleted) keepClearOfTonight(table, id)
    if (what === 'night') {
      history.run('UPDATE nights SET deleted = ? WHERE id = ?', Number(deleted), id)
      return null
    }
    const [person] = history.all<Named & { group: string }>(
      'SELECT name, "group" FROM people WHERE id = ?',
      id,
    )
    const taken = history
      .people()
      .some(
        (other) => other.group === person?.group && nameKey(other.name) === nameKey(person.name),
      )
    if (!deleted && taken)
      throw new Problem(`There is a new “${person?.name}” in that group. Rename them first.`)
    history.run(
      `UPDATE people SET state = ? WHERE id = ? AND state IN ('here', 'deleted')`,
      deleted ? 'deleted' : 'here',
      id,
    )
    return null
  },

  erase(table) {
    const { history, backups, tonight } = table.storage
    const bin = binOf(history)
    const people = history.all<Named>(
      `SELECT id FROM people WHERE state = 'deleted' OR merged_into IN (SELECT id FROM people WHERE state = 'deleted')`,
    )
    const doomed = {
      nights: bin.nights.map(({ id }) => id),
      people: people.map(({ id }) => id),
      names: history.deletedNames(),
    }
    // The backups go first: until the history is done too, the bin says what is left to erase.
    for (const { name } of backups?.list() ?? [])
      if (backups) eraseFromBackup(backups.fileOf(name), doomed)
    eraseFrom(history, doomed)
    tonight.scrub()
    return null
  },
} satisfies Partial<Answerers>
