import type { ArchiveAnswer } from '../../model/history/archive'
import type { HistoryStore } from './store'

export function binContents(history: HistoryStore): ArchiveAnswer<'bin'> {
  return {
    nights: history.all(
      'SELECT id, started_at AS startedAt, day, title FROM nights WHERE deleted = 1 ORDER BY started_at DESC',
    ),
    people: history.all(`SELECT id, name FROM people WHERE state = 'deleted' ORDER BY name`),
  }
}

export function setNightDeleted(history: HistoryStore, id: string, deleted: boolean): void {
  history.run('UPDATE nights SET deleted = ? WHERE id = ?', Number(deleted), id)
}

export function setPersonDeleted(history: HistoryStore, id: string, deleted: boolean): void {
  history.run(
    `UPDATE people SET state = ? WHERE id = ? AND state IN ('here', 'deleted')`,
    deleted ? 'deleted' : 'here',
    id,
  )
}
