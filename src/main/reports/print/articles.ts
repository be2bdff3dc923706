import { msg, plural } from '@lingui/core/macro'
import { watchersOf } from '../../../model/history/audience'
import { countRounds } from '../../../model/history/round-record'
import {
  movementMark,
  seasonVerdict,
  type SeasonTable,
  type TableRow,
} from '../../../model/history/seasons'
import { sum } from '../../../model/util/lists'
import { commaSeparated, dotSeparated, sentences, type Text } from '../../../model/text/message'
import type { NightRecord } from '../../../model/history/records'
import { nightStandings } from '../../../night/records/league'
import type { PeriodSummary } from '../../history/summary'
import { formatDay } from '../../language'
import { nameIn } from '../records'
import { gameSection } from './game-section'
import { rankingTable, sheetTable, type SheetSection } from './table'

/** A night or a season on the score sheet. Each starts a new page. */
export interface Article {
  kind: Text
  title: Text
  subtitle: Text
  verdict?: Text
  sections: SheetSection[]
}

const UNCOUNTED = {
  friendly: msg`Friendly: counts for no table`,
  guest: msg`Guest night: not kept in the history`,
  demo: msg`Demo night: not kept in the history`,
}

const longDate = (day: string): string => formatDay(day, 'full')

function placingNote(placingPoints: number[]): Text {
  const points = commaSeparated(placingPoints.map(String))
  return msg`Each game’s places earn ${points} points, for those who scored in it.`
}

function nightSection(night: NightRecord, placingPoints: number[]): SheetSection | null {
  const rows = night.games.length > 1 ? nightStandings(night, placingPoints) : []
  if (rows.length === 0) return null
  const standings = rankingTable(rows, (row) => row.points, [
    { heading: msg`Player`, cell: (row) => row.name, avatar: (row) => row.avatar },
    { heading: msg`Wins`, cell: (row) => row.wins, numeric: true },
    { heading: msg`Placing points`, cell: (row) => row.points, numeric: true, keepIfEmpty: true },
  ])
  return { title: msg`The night`, note: placingNote(placingPoints), standings, mayBreak: true }
}

function audienceSection(night: NightRecord): SheetSection | null {
  const rows = watchersOf(night)
  if (rows.length === 0) return null
  const standings = rankingTable(rows, (row) => row.right, [
    {
      heading: msg`Player`,
      cell: (row) => nameIn(night, row.person),
      avatar: (row) => night.people.find(({ id }) => id === row.person)?.avatar,
    },
    { heading: msg`Guesses`, cell: (row) => row.guesses, numeric: true },
    { heading: msg`Right`, cell: (row) => row.right, numeric: true, keepIfEmpty: true },
  ])
  const note = msg`Guesses from the bench count for no other table.`
  return { title: msg`Sharpest in the audience`, note, standings }
}

export function nightArticle(night: NightRecord, group: string, placingPoints: number[]): Article {
  const players = night.people.length
  const games = night.games.length
  const rounds = sum(night.games.map((game) => countRounds(game.rounds)))
  return {
    kind: dotSeparated([msg`Parlour game night`, group]),
    title: night.title || longDate(night.day),
    subtitle: dotSeparated([
      night.title && longDate(night.day),
      night.friendly && UNCOUNTED[night.kind ?? 'friendly'],
      msg`${plural(players, { one: '# player', other: '# players' })}`,
      msg`${plural(games, { one: '# game', other: '# games' })}`,
      msg`${plural(rounds, { one: '# round', other: '# rounds' })}`,
    ]),
    sections: [
      nightSection(night, placingPoints),
      ...night.games.map((game) => gameSection(night, game)),
      audienceSection(night),
    ].filter((section) => section !== null),
  }
}

function ratio(part: number, whole: number): Text | null {
  return whole > 0 ? msg`${part} of ${whole}` : null
}

function seasonSection(rows: TableRow[], placingPoints: number[]): SheetSection | null {
  if (rows.length === 0) return null
  const standings = rankingTable(rows, (row) => row.points, [
    { heading: msg`Moved`, cell: (row) => movementMark(row.movement), numeric: true },
    { heading: msg`Player`, cell: (row) => row.name, avatar: (row) => row.avatar },
    { heading: msg`Rounds`, cell: (row) => row.rounds, numeric: true },
    { heading: msg`Wins`, cell: (row) => ratio(row.wins, row.rankedGames), numeric: true },
    { heading: msg`Placing points`, cell: (row) => row.points, numeric: true, keepIfEmpty: true },
  ])
  const hasMoved = rows.some(({ movement }) => movement)
  const moves = hasMoved && msg`The moves are those of the latest night.`
  const note = sentences(placingNote(placingPoints), moves)
  return { title: msg`Standings`, note, standings, mayBreak: true }
}

function gamesSection({ games }: PeriodSummary): SheetSection | null {
  if (games.length === 0) return null
  const standings = sheetTable(games, [
    { heading: msg`Game`, cell: (row) => row.name },
    { heading: msg`Times played`, cell: (row) => row.times, numeric: true },
  ])
  return { title: msg`The games`, note: '', standings }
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
    sections: [seasonSection(rows, placingPoints), gamesSection(summary)].filter(
      (each) => each !== null,
    ),
  }
}
