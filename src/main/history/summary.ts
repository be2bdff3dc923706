import type { Filter } from '../../model/history/archive'
import { IN_PERIOD } from './day-range'
import { gameName } from './games'
import type { HistoryStore } from './store'
import { COUNTED_GAMES, filterValues } from './tallies'

/** What a group played in some period, whose size does not grow with the number of nights. */
export interface PeriodSummary {
  /** The days of its first and last nights that count. Null if none does. */
  first: string | null
  last: string | null
  friendlyNights: number
  games: { name: string; times: number }[]
}

export function periodSummary(history: HistoryStore, filter: Filter): PeriodSummary {
  const values = filterValues(history, filter)
  const [days] = history.all<Pick<PeriodSummary, 'first' | 'last'>>(
    `SELECT min(day) AS first, max(day) AS last FROM games ${COUNTED_GAMES}`,
    values,
  )
  const games = history.all<{ game: string; times: number }>(
    `SELECT game, count(*) AS times FROM games ${COUNTED_GAMES} GROUP BY 1 ORDER BY 2 DESC, 1`,
    values,
  )
  const [friendlyNights = 0] = history.column<number>(
    `SELECT count(*) FROM nights WHERE "group" = @group AND deleted = 0 AND friendly = 1
       AND ${IN_PERIOD} AND id IN (SELECT night FROM games)`,
    values,
  )
  return {
    first: null,
    last: null,
    ...days,
    friendlyNights,
    games: games.map(({ game, times }) => ({ name: gameName(history, game), times })),
  }
}
