import { msg, plural } from '@lingui/core/macro'
import { dotSeparated, sentences, type Text } from '../../../model/text/message'
import {
  movementMark,
  seasonVerdict,
  type SeasonTable,
  type TableRow,
} from '../../../model/history/seasons'
import type { PeriodSummary } from '../../history/summary'
import { longDate, placingNote, type Article, type Standings } from './articles'
import { barsOf, sheetTable } from './table'

function ratio(part: number, whole: number): Text | null {
  return whole > 0 ? msg`${part} of ${whole}` : null
}

function standingsOf(rows: TableRow[], placingPoints: number[]): Standings {
  const table = sheetTable(rows, [
    { heading: msg`Place`, cell: (row) => row.place, numeric: true },
    { heading: msg`Moved`, cell: (row) => movementMark(row.movement), numeric: true },
    { heading: msg`Player`, cell: (row) => row.name, avatar: (row) => row.avatar },
    { heading: msg`Rounds`, cell: (row) => row.rounds, numeric: true },
    { heading: msg`Wins`, cell: (row) => ratio(row.wins, row.rankedGames), numeric: true },
    { heading: msg`Placing points`, cell: (row) => row.points, numeric: true, keepIfEmpty: true },
  ])
  const hasMoved = rows.some(({ movement }) => movement)
  return {
    title: msg`Standings`,
    note: sentences(
      placingNote(placingPoints),
      hasMoved && msg`The moves are those of the latest night.`,
    ),
    table: { ...table, bars: barsOf(rows, (row) => row.points) },
  }
}

function gamesOf({ games }: PeriodSummary): Standings {
  return {
    title: msg`The games`,
    note: '',
    table: sheetTable(games, [
      { heading: msg`Game`, cell: (row) => row.name },
      { heading: msg`Times played`, cell: (row) => row.times, numeric: true },
    ]),
  }
}

export function seasonArticle(
  season: SeasonTable,
  summary: PeriodSummary,
  placingPoints: number[],
): Article {
  const { name, group, nights, rows } = season
  const { first, last, friendlyNights } = summary
  return {
    kind: dotSeparated([msg`Parlour season`, group]),
    title: name,
    subtitle: dotSeparated([
      msg`${plural(nights, { one: '# night', other: '# nights' })}`,
      first && last && msg`${{ firstDate: longDate(first) }} to ${{ lastDate: longDate(last) }}`,
      friendlyNights > 0 &&
        msg`${plural(friendlyNights, { one: '# friendly night is', other: '# friendly nights are' })} left out`,
    ]),
    verdict: seasonVerdict(season),
    standings: rows.length > 0 ? standingsOf(rows, placingPoints) : null,
    games: [],
    appendix: summary.games.length > 0 ? gamesOf(summary) : null,
  }
}
