import type { Filter } from '../../model/history/archive'
import type { Tally } from '../../model/history/seasons'
import { sum } from '../../model/util/lists'
import { placingPoints } from '../../night/records/league'
import { placingPointsOf } from './groups'
import { dayRange, finalSeason } from './seasons'
import type { HistoryStore } from './store'

/** The sums for one key and one earned place. */
type Row = Omit<Tally, 'wins' | 'points'> & { key: string; earned: number | null }

/** What results can be grouped by, as SQL expressions. */
const KEYS = {
  person: 'person',
  game: 'games.game',
  month: 'substr(day, 1, 7)',
  night: `started_at || ' ' || day`,
}

/** The games that count for a filter. Friendly and deleted nights are left out. */
export const COUNTED_GAMES = `
  JOIN nights ON nights.id = games.night
  WHERE nights."group" = @group AND deleted = 0 AND friendly = 0
    AND day BETWEEN @from AND @to AND (@game IS NULL OR games.game = @game)
    AND (@games IS NULL OR games.id IN (SELECT value FROM json_each(@games)))`

export const COUNTED_SHOWINGS = `showings JOIN games ON games.id = showings.game ${COUNTED_GAMES}`

/** The same for all time, where it is far quicker to leave out the few games that do not count. */
const ALL_TIME_SHOWINGS = `showings
  WHERE person IN (SELECT id FROM people WHERE "group" = @group)
    AND game NOT IN (SELECT games.id FROM nights JOIN games ON night = nights.id
      WHERE "group" = @group AND (deleted OR friendly))`

export function filterValues(history: HistoryStore, filter: Filter): Record<string, string | null> {
  const final = finalSeason(history, filter)
  const games = final && JSON.stringify(final.games)
  return { group: filter.group, game: filter.game ?? null, games, ...dayRange(history, filter) }
}

/** The group's, or those that a finished season was played for. */
export function placingPointsIn(history: HistoryStore, filter: Filter): number[] {
  return finalSeason(history, filter)?.placingPoints ?? placingPointsOf(history, filter.group)
}

export function tallyOf(rows: Row[], scale: number[]): Tally {
  const total = (field: Exclude<keyof Row, 'key' | 'earned'>): number =>
    sum(rows.map((row) => row[field]))
  return {
    games: total('games'),
    rounds: total('rounds'),
    rankedGames: total('rankedGames'),
    rankedRounds: total('rankedRounds'),
    wins: rows.find((row) => row.earned === 1)?.games ?? 0,
    points: sum(rows.map((row) => row.games * placingPoints(row.earned, scale))),
    readRounds: total('readRounds'),
    reads: total('reads'),
    rightReads: total('rightReads'),
    hidden: total('hidden'),
    escapes: total('escapes'),
  }
}

/** Adds up a group's results, or those of one of its people or nights, in the order of the keys. */
export function tallies(
  history: HistoryStore,
  by: keyof typeof KEYS,
  filter: Filter,
  only: { person?: string; night?: string } = {},
): Map<string, Tally> {
  const isAllTime = ![filter.season, filter.from, filter.to, filter.game, only.night].some(Boolean)
  const rows = history.all<Row>(
    `SELECT ${KEYS[by]} AS key, earned_place AS earned, count(*) AS games, sum(rounds) AS rounds,
       count(place) AS rankedGames, sum(iif(place IS NULL, 0, rounds)) AS rankedRounds,
       sum(read_rounds) AS readRounds, sum(reads) AS reads, sum(right_reads) AS rightReads,
       sum(hidden) AS hidden, sum(escapes) AS escapes
     FROM ${isAllTime && by === 'person' ? ALL_TIME_SHOWINGS : COUNTED_SHOWINGS}
       ${only.person ? 'AND person = @person' : ''} ${only.night ? 'AND nights.id = @night' : ''}
     GROUP BY 1, 2 ORDER BY 1, 2`,
    { ...filterValues(history, filter), ...only },
  )
  const scale = placingPointsIn(history, filter)
  const byKey = new Map<string, Row[]>()
  for (const row of rows) byKey.set(row.key, [...(byKey.get(row.key) ?? []), row])
  return new Map([...byKey].map(([key, own]) => [key, tallyOf(own, scale)]))
}
