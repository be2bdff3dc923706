import { localDay } from '../../model/util/dates'
import type { HistoryStore } from './store'

// Backups are read with these too, without being migrated, so they must work in every format.

const PLAYED_NIGHTS = 'FROM nights WHERE deleted = 0 AND id IN (SELECT night FROM games)'

export function countPlayedNights(history: HistoryStore): number {
  return history.column<number>(`SELECT count(*) ${PLAYED_NIGHTS}`)[0] ?? 0
}

export function latestDayPlayed(history: HistoryStore): string | null {
  const [latest] = history.all<{ started_at: string; day?: string }>(
    `SELECT * ${PLAYED_NIGHTS} ORDER BY started_at DESC LIMIT 1`,
  )
  if (!latest) return null
  // Format 1 has no day.
  return latest.day ?? localDay(new Date(latest.started_at))
}
