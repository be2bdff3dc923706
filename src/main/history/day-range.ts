import type { Period } from '../../model/history/archive'
import { finalSeason, requireSeason } from './seasons'
import { HistoryStore } from './store'

/** The SQL for the nights of a period. A finished season has those that it had when it was finished. */
export const IN_PERIOD = `day BETWEEN @from AND @to
  AND (@nights IS NULL OR nights.id IN (SELECT value FROM json_each(@nights)))`

/** The values for `IN_PERIOD`. An end that is not given matches every day. */
export function dayRange(history: HistoryStore, period: Period): Record<string, string | null> {
  const { from, to } = period.season ? requireSeason(history, period.season) : period
  const final = finalSeason(history, period)
  return { from: from ?? '', to: to ?? '~', nights: final && JSON.stringify(final.nights) }
}
