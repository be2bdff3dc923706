import { localDay } from '../../model/dates'
import type { HistoryStore } from './store'

// Backups are read with these too, without being migrated, so they must work in every format.

const PLAYED_NIGHTS = 'FROM nights WHERE deleted = 0 AND id IN (SELECT night FROM games)'
const KEPT_GAMES = 'FROM games JOIN nights ON nights.id = night WHERE deleted = 0'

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

/** Every game that is not in the bin. */
export function gameIds(history: HistoryStore): string[] {
  return history.column(`SELECT games.id ${KEPT_GAMES}`)
}

/** The same games with their nights, newest first. This one needs the present format. */
export function datedGames(history: HistoryStore): { id: string; night: string; day: string }[] {
  return history.all(`SELECT games.id, night, day ${KEPT_GAMES} ORDER BY started_at DESC`)
}
