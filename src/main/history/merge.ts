import { gameFactsSchema } from '../../model/history/facts'
import { withIds } from '../../model/people/person-ids'
import { nightsAttended } from './attendance'
import { saveGame, storedGames } from './games'
import type { HistoryStore } from './store'

function moveNames(history: HistoryStore, id: string, into: string): void {
  history.run(
    'INSERT OR IGNORE INTO former_names SELECT ?, name FROM people WHERE id = ?',
    into,
    id,
  )
  history.run('UPDATE OR REPLACE former_names SET person = ? WHERE person = ?', into, id)
}

function moveGames(history: HistoryStore, id: string, into: string): void {
  for (const night of nightsAttended(history, id)) {
    for (const game of storedGames(history, night)) {
      saveGame(history, night, gameFactsSchema.parse(withIds(game, [[id, into]])))
    }
  }
}

function moveAttendance(history: HistoryStore, id: string, into: string): void {
  history.run(
    `DELETE FROM attendance
     WHERE person = ? AND night IN (SELECT night FROM attendance WHERE person = ?)`,
    id,
    into,
  )
  history.run('UPDATE attendance SET person = ? WHERE person = ?', into, id)
}

/** Gives all that one person did to another. Their row stays, with no name, and points at the other. */
export function mergePerson(history: HistoryStore, id: string, into: string): void {
  history.inTransaction(() => {
    moveNames(history, id, into)
    moveGames(history, id, into)
    moveAttendance(history, id, into)
    history.run(
      `UPDATE people SET name = '', state = 'merged', merged_into = ? WHERE ? IN (id, merged_into)`,
      into,
      id,
    )
  })
}
