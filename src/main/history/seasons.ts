import { msg } from '@lingui/core/macro'
import type { Period } from '../../model/history/archive'
import type { Season, TableRow } from '../../model/history/seasons'
import { Problem } from '../problem'
import type { HistoryStore } from './store'

/** A finished season as it stood when it was finished. It holds ids and figures, and no name. */
export interface FinalSeason {
  /** The last day that the host had given it, to which it goes back if it is reopened. */
  plannedEnd: string | null
  placingPoints: number[]
  /** Friendly ones too, since its exports have them. */
  nights: string[]
  games: string[]
  countedNights: number
  rows: Omit<TableRow, 'name' | 'avatar'>[]
}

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

/** Null unless the period is a finished season. */
export function finalSeason(history: HistoryStore, { season }: Period): FinalSeason | null {
  const [json] = season ? history.column('SELECT final FROM seasons WHERE id = ?', season) : []
  return json ? (JSON.parse(json) as FinalSeason) : null
}

export function saveSeason(history: HistoryStore, season: Season, final: FinalSeason | null): void {
  history.run(
    `INSERT INTO seasons VALUES (@id, @group, @name, @from, @to, @finished, @final)
     ON CONFLICT DO UPDATE SET
       name = @name, first_day = @from, last_day = @to, finished = @finished, final = @final`,
    { ...season, finished: Number(season.finished), final: final && JSON.stringify(final) },
  )
}

export function deleteSeason(history: HistoryStore, id: string): void {
  history.run('DELETE FROM seasons WHERE id = ?', id)
}

/** The SQL for the nights of a period. A finished season has those that it had when it was finished. */
export const IN_PERIOD = `day BETWEEN @from AND @to
  AND (@nights IS NULL OR nights.id IN (SELECT value FROM json_each(@nights)))`

/** The values for `IN_PERIOD`. An end that is not given matches every day. */
export function dayRange(history: HistoryStore, period: Period): Record<string, string | null> {
  const { from, to } = period.season ? requireSeason(history, period.season) : period
  const final = finalSeason(history, period)
  return { from: from ?? '', to: to ?? '~', nights: final && JSON.stringify(final.nights) }
}
