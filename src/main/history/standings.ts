import { msg } from '@lingui/core/macro'
import type { Filter } from '../../model/history/archive'
import type { Text } from '../../model/text/message'
import type { Season, SeasonTable, TableRow } from '../../model/history/seasons'
import { ranked } from '../../night/records/league'
import { translator } from '../language'
import { groupTitle, placingPointsOf } from './groups'
import { FORMER_PLAYER, knownPeople, storedPerson } from './people'
import { nightIds } from './search'
import { finalSeason, requireSeason, saveSeason, type FinalSeason } from './seasons'
import type { HistoryStore } from './store'
import { COUNTED_GAMES, COUNTED_SHOWINGS, filterValues, tallies } from './tallies'

/** Each person's place as it stood before the latest night that ranked anyone. */
function earlierPlaces(
  history: HistoryStore,
  filter: Filter,
  rows: Omit<TableRow, 'movement'>[],
): Map<string, number> {
  const [night] = history.column(
    `SELECT nights.id FROM ${COUNTED_SHOWINGS} AND place IS NOT NULL ORDER BY started_at DESC LIMIT 1`,
    filterValues(history, filter),
  )
  if (night === undefined) return new Map()
  const latest = tallies(history, 'person', filter, { night })
  const earlier = rows
    .filter(({ id, rankedGames }) => rankedGames > (latest.get(id)?.rankedGames ?? 0))
    .map(({ id, points }) => ({ id, points: points - (latest.get(id)?.points ?? 0) }))
  return new Map(ranked(earlier).map(({ id, place }) => [id, place]))
}

/** A finished season's rows, under the names that their people have now. */
function finalStandings(history: HistoryStore, { rows }: FinalSeason): TableRow[] {
  const people = knownPeople(history)
  return rows.map((row) => {
    const heir = storedPerson(history, row.id)?.mergedInto
    const person = people.find(({ id }) => id === (heir ?? row.id))
    if (!person) return { ...row, name: translator().text(FORMER_PLAYER), isGone: true }
    const { id, name, avatar } = person
    const hasOwnRow = Boolean(heir) && rows.some((other) => other.id === heir)
    return hasOwnRow ? { ...row, name, avatar, isGone: true } : { ...row, id, name, avatar }
  })
}

/** For the screens and the PDF alike. Deleted people hold a place only in a finished season. */
function groupStandings(history: HistoryStore, filter: Filter): TableRow[] {
  const final = !filter.game && finalSeason(history, filter)
  if (final) return finalStandings(history, final)
  const byPerson = tallies(history, 'person', filter)
  const rows = ranked(
    knownPeople(history).flatMap(({ id, name, avatar }) => {
      const tally = byPerson.get(id)
      return tally ? [{ id, name, avatar, ...tally }] : []
    }),
  )
  const earlier = earlierPlaces(history, filter, rows)
  return rows.map((row) => {
    const before = earlier.get(row.id)
    return { ...row, movement: before === undefined ? null : before - row.place }
  })
}

export function describedSeason(history: HistoryStore, filter: Filter): SeasonTable<Text> {
  const season = filter.season ? requireSeason(history, filter.season) : null
  const unnamed = filter.from || filter.to ? msg`The table` : msg`The all-time table`
  const [nights = 0] = history.column<number>(
    `SELECT count(DISTINCT nights.id) FROM games ${COUNTED_GAMES}`,
    filterValues(history, filter),
  )
  return {
    name: season?.name ?? unnamed,
    group: groupTitle(history, filter.group),
    // Whoever is best at one game is not the season's champion.
    finished: season?.finished === true && !filter.game,
    nights: (!filter.game && finalSeason(history, filter)?.countedNights) || nights,
    rows: groupStandings(history, filter),
  }
}

export function seasonTable(history: HistoryStore, filter: Filter): SeasonTable {
  return translator().all(describedSeason(history, filter))
}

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
