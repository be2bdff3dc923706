import type { Named, NightSummary, Tally } from '../../protocol/archive'
import { games } from '../../rules/catalogue'
import { nightTable, placingPoints, ranked, USUAL_PLACING_POINTS } from '../../rules/league'
import { sum, unique } from '../../rules/lists'
import { Problem } from '../problem'
import { fold, type HistoryStore } from '../store/history'
import { boundsOf } from './nights'
import type { Answerers } from './topics'

const PAGE = 30

type Counted = Omit<Tally, 'wins' | 'points'> & { key: string; place: number | null }

function scaleOf(history: HistoryStore, group: string): number[] {
  return history.groups().find(({ id }) => id === group)?.placingPoints ?? USUAL_PLACING_POINTS
}

/** Adds up showings by `key`, an SQL expression. Friendly and deleted nights count for nothing. */
function tallies(
  history: HistoryStore,
  key: string,
  where: string,
  values: { group: string },
): Map<string, Tally> {
  const rows = history.all<Counted>(
    `SELECT ${key} AS key, place, count(*) AS games, sum(reads) AS reads, sum(right_reads) AS rightReads,
       sum(hidden) AS hidden, sum(escapes) AS escapes
     FROM showings JOIN games ON games.id = showings.game JOIN nights ON nights.id = games.night
     WHERE nights."group" = @group AND deleted = 0 AND friendly = 0 AND ${where}
     GROUP BY 1, 2 ORDER BY 1`,
    values,
  )
  const scale = scaleOf(history, values.group)
  const tallyOf = (own: Counted[]): Tally => ({
    games: sum(own.map((row) => row.games)),
    wins: own.find((row) => row.place === 1)?.games ?? 0,
    points: sum(own.map((row) => row.games * placingPoints(row.place, scale))),
    reads: sum(own.map((row) => row.reads)),
    rightReads: sum(own.map((row) => row.rightReads)),
    hidden: sum(own.map((row) => row.hidden)),
    escapes: sum(own.map((row) => row.escapes)),
  })
  const keys = unique(rows.map((row) => row.key))
  return new Map(keys.map((each) => [each, tallyOf(rows.filter((row) => row.key === each))]))
}

const NOTHING: Tally = {
  games: 0,
  wins: 0,
  points: 0,
  reads: 0,
  rightReads: 0,
  hidden: 0,
  escapes: 0,
}

const NIGHTS = `
  SELECT id, started_at AS startedAt, friendly FROM nights
  WHERE "group" = @group AND deleted = 0 AND started_at BETWEEN @from AND @to
    AND EXISTS (SELECT 1 FROM games WHERE night = nights.id AND (@game IS NULL OR game = @game))
    AND (@player IS NULL OR EXISTS (SELECT 1 FROM attendance WHERE night = nights.id AND person = @player))
    AND (@search = ''
      OR EXISTS (SELECT 1 FROM games WHERE night = nights.id AND instr(searchable, @search))
      OR EXISTS (SELECT 1 FROM attendance WHERE night = nights.id AND person IN
        (SELECT id FROM people WHERE state = 'here' AND instr(fold(name), @search))))
  ORDER BY started_at DESC LIMIT ${PAGE + 1} OFFSET @offset`

export const browseAnswerers = {
  nights(
    { storage: { history } },
    { group, game = null, player = null, search = '', page, ...days },
  ) {
    const values = {
      group,
      game,
      player,
      search: fold(search.trim()),
      offset: page * PAGE,
      ...boundsOf(days),
    }
    const rows = history.all<{ id: string; startedAt: string; friendly: number }>(NIGHTS, values)
    const nights = rows.slice(0, PAGE).map((row): NightSummary => {
      const played = history.all<Named>(
        'SELECT name FROM games WHERE night = ? ORDER BY position',
        row.id,
      )
      return {
        ...row,
        friendly: row.friendly === 1,
        names: history.namesAt(row.id),
        games: played.map(({ name }) => name),
      }
    })
    return { nights, more: rows.length > PAGE }
  },

  night(table, { id }) {
    const night = table.night(id)
    if (!night) throw new Problem('That night is not in the history.')
    return { night, table: nightTable(night, scaleOf(table.storage.history, night.group)) }
  },

  table({ storage: { history } }, { group, game = null, ...days }) {
    const where = 'started_at BETWEEN @from AND @to AND (@game IS NULL OR games.game = @game)'
    const values = { group, game, ...boundsOf(days) }
    const byPerson = tallies(history, 'person', where, values)
    return ranked(
      history.people().flatMap(({ id, name }) => {
        const tally = byPerson.get(id)
        return tally ? [{ id, name, ...tally }] : []
      }),
    )
  },

  player({ storage: { history } }, { id }) {
    const person = history.people().find((known) => known.id === id)
    if (!person) throw new Problem('That person is not in the history.')
    const values = { group: person.group, id }
    const by = (key: string): (Tally & { name: string })[] =>
      [...tallies(history, key, 'person = @id', values)].map(([name, tally]) => ({
        name,
        ...tally,
      }))
    return {
      id,
      name: person.name,
      total: by('person')[0] ?? NOTHING,
      byGame: by('games.name'),
      byMonth: by(`strftime('%Y-%m', started_at, 'localtime')`),
    }
  },

  choices: ({ storage: { history } }, { group }) => ({
    people: history.people().filter((person) => person.group === group),
    games: games.map(({ id, name }) => ({ id, name })),
    groups: history.groups(),
  }),
} satisfies Partial<Answerers>
