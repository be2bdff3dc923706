import { msg, plural } from '@lingui/core/macro'
import { watchersOf } from '../../../model/history/audience'
import { sum } from '../../../model/util/lists'
import { commaSeparated, dotSeparated, type Text } from '../../../model/text/message'
import type { NightPlacing, NightRecord } from '../../../model/history/records'
import { nightStandings } from '../../../night/records/league'
import { translator } from '../../language'
import { nameIn } from '../records'
import { gameSection, type GameSection } from './game-section'
import { barsOf, sheetTable, type SheetTable } from './table'

export interface Standings {
  title: Text
  note: Text
  table: SheetTable
}

/** A night or a season on the score sheet. Each starts a new page. */
export interface Article {
  kind: Text
  title: Text
  subtitle: Text
  verdict: Text | null
  standings: Standings | null
  games: GameSection[]
  /** A last table: the audience's, or the games of a season. */
  appendix: Standings | null
}

const UNCOUNTED = {
  friendly: msg`Friendly: counts for no table`,
  guest: msg`Guest night: not kept in the history`,
  demo: msg`Demo night: not kept in the history`,
}

export function longDate(day: string): string {
  return new Date(day).toLocaleDateString(translator().locale, {
    dateStyle: 'full',
    timeZone: 'UTC',
  })
}

export function placingNote(placingPoints: number[]): Text {
  const points = commaSeparated(placingPoints.map(String))
  return msg`Each game’s places earn ${points} points, for those who scored in it.`
}

function standingsOf(title: Text, rows: NightPlacing[], placingPoints: number[]): Standings {
  const table = sheetTable(rows, [
    { heading: msg`Place`, cell: (row) => row.place, numeric: true },
    { heading: msg`Player`, cell: (row) => row.name, avatar: (row) => row.avatar },
    { heading: msg`Wins`, cell: (row) => row.wins, numeric: true },
    { heading: msg`Placing points`, cell: (row) => row.points, numeric: true, keepIfEmpty: true },
  ])
  return {
    title,
    note: placingNote(placingPoints),
    table: { ...table, bars: barsOf(rows, (row) => row.points) },
  }
}

function audienceOf(night: NightRecord): Standings | null {
  const rows = watchersOf(night)
  if (rows.length === 0) return null
  const table = sheetTable(rows, [
    { heading: msg`Place`, cell: (row) => row.place, numeric: true },
    {
      heading: msg`Player`,
      cell: (row) => nameIn(night, row.person),
      avatar: (row) => night.people.find(({ id }) => id === row.person)?.avatar,
    },
    { heading: msg`Guesses`, cell: (row) => row.guesses, numeric: true },
    { heading: msg`Right`, cell: (row) => row.right, numeric: true, keepIfEmpty: true },
  ])
  return {
    title: msg`Sharpest in the audience`,
    note: msg`Guesses from the bench count for no other table.`,
    table: { ...table, bars: barsOf(rows, (row) => row.right) },
  }
}

export function nightArticle(
  night: NightRecord,
  { placingPoints, group }: { placingPoints: number[]; group: string },
): Article {
  const players = night.people.length
  const games = night.games.length
  const rounds = sum(night.games.map((game) => game.rounds.length))
  const rows = games > 1 ? nightStandings(night, placingPoints) : []
  return {
    kind: dotSeparated([msg`Parlour game night`, group]),
    title: night.title || longDate(night.day),
    verdict: null,
    subtitle: dotSeparated([
      night.title && longDate(night.day),
      night.friendly && UNCOUNTED[night.kind ?? 'friendly'],
      msg`${plural(players, { one: '# player', other: '# players' })}`,
      msg`${plural(games, { one: '# game', other: '# games' })}`,
      msg`${plural(rounds, { one: '# round', other: '# rounds' })}`,
    ]),
    standings: rows.length > 0 ? standingsOf(msg`The night`, rows, placingPoints) : null,
    games: night.games.map((game) => gameSection(night, game)),
    appendix: audienceOf(night),
  }
}
