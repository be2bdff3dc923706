import type { Filter } from '../../model/history/archive'
import type { Holdings } from '../../model/history/erasure'
import { at } from '../../model/util/lists'
import { gameName } from './games'
import { IN_PERIOD } from './seasons'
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

export function holdingsOf(history: HistoryStore): Holdings {
  const played = 'FROM nights WHERE deleted = 0 AND id IN (SELECT night FROM games)'
  const sql = `SELECT (SELECT count(*) ${played}) AS nights,
    (SELECT count(*) FROM people WHERE state = 'here') AS people,
    (SELECT count(*) FROM packs) AS packs,
    (SELECT day ${played} ORDER BY started_at DESC LIMIT 1) AS latest`
  return at(history.all<Holdings>(sql), 0)
}
