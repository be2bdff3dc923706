import type { PastTiming } from '../../night/programme/pace'
import type { HistoryStore } from './store'

const LATEST_NIGHTS = 20

/** How long a group's latest finished games took, newest first. */
export function latestTimings(history: HistoryStore, group: string): PastTiming[] {
  return history.all(
    `SELECT game, facts ->> '$.timing.tookMs' AS tookMs, facts ->> '$.timing.expectedMs' AS expectedMs
     FROM (SELECT id, started_at FROM nights WHERE "group" = ? AND deleted = 0
           ORDER BY started_at DESC LIMIT ${LATEST_NIGHTS}) AS latest
     JOIN games ON night = latest.id
     WHERE iif(json_valid(facts), facts ->> '$.timing.expectedMs', 0) > 0
     ORDER BY started_at DESC, position DESC`,
    group,
  )
}
