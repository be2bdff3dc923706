import type { Season } from '../../model/history/seasons'
import { placingPointsOf } from './groups'
import { nightIds } from './search'
import { saveSeason } from './seasons'
import { describedSeason } from './standings'
import { HistoryStore } from './store'
import { COUNTED_GAMES, filterValues } from './tallies'

/** Stores a season with its table as it is now, which nothing that happens later can change. */
export function finishSeason(
  history: HistoryStore,
  season: Season,
  plannedEnd: string | null,
): void {
  const { group, from } = season
  const filter = { group, from, to: season.to ?? undefined }
  const { nights, rows } = describedSeason(history, filter)
  saveSeason(history, season, {
    plannedEnd,
    placingPoints: placingPointsOf(history, group),
    nights: nightIds(history, filter),
    games: history.column(
      `SELECT games.id FROM games ${COUNTED_GAMES}`,
      filterValues(history, filter),
    ),
    countedNights: nights,
    rows: rows.map((row) => ({ ...row, name: undefined, avatar: undefined })),
  })
}

/** Format 2 worked out a finished season's table afresh each time. */
