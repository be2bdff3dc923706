import { msg } from '@lingui/core/macro'
import type { Season } from '../../model/seasons'
import { Problem } from '../problem'
import type { HistoryStore } from './store'

/** Newest first. */
export function allSeasons(history: HistoryStore): Season[] {
  const rows = history.all<Omit<Season, 'finished'> & { finished: number }>(
    `SELECT id, "group", name, first_day AS "from", last_day AS "to", finished FROM seasons
     ORDER BY first_day DESC, rowid DESC`,
  )
  return rows.map((row) => ({ ...row, finished: row.finished === 1 }))
}

export function findSeason(history: HistoryStore, id: string): Season | undefined {
  return allSeasons(history).find((season) => season.id === id)
}

export function requireSeason(history: HistoryStore, id: string): Season {
  const season = findSeason(history, id)
  if (!season) throw new Problem(msg`That season is not in the history.`)
  return season
}

export function saveSeason(history: HistoryStore, season: Season): void {
  history.run('INSERT OR REPLACE INTO seasons VALUES (@id, @group, @name, @from, @to, @finished)', {
    ...season,
    finished: Number(season.finished),
  })
}

export function deleteSeason(history: HistoryStore, id: string): void {
  history.run('DELETE FROM seasons WHERE id = ?', id)
}
