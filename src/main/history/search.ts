import { english } from '../../locales'
import type {
  ArchiveAnswer,
  Asked,
  Filter,
  NightSummary,
  Period,
} from '../../model/history/archive'
import { matchesSearch, searchKey } from '../../model/text/text'
import { translator } from '../language'
import { gameName, gameNamesAt } from './games'
import { attendeeNames } from './people'
import { dayRange, IN_PERIOD } from './seasons'
import type { HistoryStore } from './store'

const PAGE_SIZE = 30

// It asks for one row more than a page, to learn whether another page follows.
const SEARCH = `
  SELECT id, started_at AS startedAt, day, title, friendly FROM nights
  WHERE "group" = @group AND deleted = 0 AND ${IN_PERIOD}
    AND EXISTS (SELECT 1 FROM games WHERE night = nights.id AND (@game IS NULL OR game = @game))
    AND (@player IS NULL OR EXISTS (SELECT 1 FROM attendance WHERE night = nights.id AND person = @player))
    AND (@search = '' OR instr(search_key(title), @search)
      OR EXISTS (SELECT 1 FROM games WHERE night = nights.id AND instr(searchable, @search))
      OR EXISTS (SELECT 1 FROM games WHERE night = nights.id AND game IN (SELECT value FROM json_each(@namedGames)))
      OR EXISTS (SELECT 1 FROM attendance WHERE night = nights.id AND person IN
        (SELECT id FROM people WHERE state = 'here' AND instr(search_key(name), @search))))
  ORDER BY started_at DESC LIMIT ${PAGE_SIZE + 1} OFFSET @offset`

type NightRow = Omit<NightSummary, 'friendly' | 'names' | 'games'> & { friendly: number }

/** One page of a group's nights, newest first. */
export function searchNights(
  history: HistoryStore,
  asked: Asked<'nights'>,
): ArchiveAnswer<'nights'> {
  const { group, game = null, player = null, search = '', page } = asked

  const namedGames = history.catalogue.games.filter(({ id }) =>
    [translator(), english].some((language) =>
      matchesSearch(gameName(history, id, language), search),
    ),
  )
  const rows = history.all<NightRow>(SEARCH, {
    group,
    game,
    player,
    search: searchKey(search.trim()),

    namedGames: JSON.stringify(namedGames.map(({ id }) => id)),
    offset: page * PAGE_SIZE,
    ...dayRange(history, asked),
  })
  const nights = rows.slice(0, PAGE_SIZE).map((row): NightSummary => ({
    ...row,

    friendly: row.friendly === 1,
    names: attendeeNames(history, row.id),
    games: gameNamesAt(history, row.id),
  }))
  return { nights, more: rows.length > PAGE_SIZE }
}

/** The nights that have a game and are not in the bin, oldest first. */
export function nightIds(
  history: HistoryStore,
  filter: Partial<Pick<Filter, 'group'>> & Period,
): string[] {
  return history.column(
    `SELECT id FROM nights
     WHERE deleted = 0 AND (@group IS NULL OR "group" = @group) AND ${IN_PERIOD}
       AND EXISTS (SELECT 1 FROM games WHERE night = nights.id)
     ORDER BY started_at`,
    { group: filter.group ?? null, ...dayRange(history, filter) },
  )
}

export function groupsOfNights(history: HistoryStore, nights: string[]): string[] {
  return history.column(
    'SELECT DISTINCT "group" FROM nights WHERE id IN (SELECT value FROM json_each(?))',
    JSON.stringify(nights),
  )
}
