import type { Period } from '../../model/archive'
import { requireSeason } from './seasons'
import type { HistoryStore } from './store'

/** The values for SQL's `day BETWEEN @from AND @to`. An end that is not given matches every day. */
export function dayRange(history: HistoryStore, period: Period): { from: string; to: string } {
  const { from, to } = period.season ? requireSeason(history, period.season) : period
  return { from: from ?? '', to: to ?? '~' }
}
