import { gameFactsSchema } from '../../model/history/facts'
import { withIds } from '../../model/people/person-ids'
import { saveGame, storedGames } from './games'
import { nightsAttended } from './people'
import type { HistoryStore } from './store'

/** Gives all that one person did to another. Their row stays, with no name, and points at the other. */
export function mergePerson(history: HistoryStore, id: string, into: string): void {
  const run = (sql: string): void => history.run(sql, { id, into })
  history.inTransaction(() => {
    run('INSERT OR IGNORE INTO former_names SELECT @into, name FROM people WHERE id = @id')
    run('UPDATE OR REPLACE former_names SET person = @into WHERE person = @id')
    for (const night of nightsAttended(history, id)) {
      for (const game of storedGames(history, night)) {
        saveGame(history, night, gameFactsSchema.parse(withIds(game, [[id, into]])))
      }
    }
    run(`DELETE FROM attendance
      WHERE person = @id AND night IN (SELECT night FROM attendance WHERE person = @into)`)
    run('UPDATE attendance SET person = @into WHERE person = @id')
    run(`UPDATE people SET name = '', state = 'merged', merged_into = @into
      WHERE @id IN (id, merged_into)`)
  })
}
