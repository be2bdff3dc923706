import type { ArchiveAnswer } from '../../../model/history/archive'
import { watchersOf } from '../../../model/history/audience'
import type { Avatar } from '../../../model/people/avatar'
import { dotSeparated } from '../../../model/text/message'
import type { GameRecord, NightRecord } from '../../../model/history/records'
import { movementMark, seasonVerdict, type SeasonTable } from '../../../model/history/seasons'
import { isolate } from '../../../model/text/isolate'
import { i18n } from '../../ui/i18n'
import { dayOf } from './dates'

export interface Standings {
  title: string
  subtitle: string
  rows: { place: number | null; name: string; avatar?: Avatar; points: number; mark?: string }[]
  lines: string[]
}

const MAX_NAMED = 3

function audienceLines({ games, people }: NightRecord): string[] {
  const best = watchersOf({ games }).filter(({ place, right }) => place === 1 && right > 0)
  const names = people
    .filter(({ id }) => best.some(({ person }) => person === id))
    .map(({ name }) => name)
  if (names.length === 0) return []
  const shared = i18n.t('{count} people share it', { count: names.length })
  return [
    i18n.t('Sharpest in the audience: {names}', {
      names: names.length > MAX_NAMED ? shared : i18n.list(names),
    }),
  ]
}

function gameRows({ people }: NightRecord, { placings }: GameRecord): Standings['rows'] {
  // A co-operative game has nothing to list, but a stopped one has its scores.
  if (!placings.some(({ place, score }) => place !== null || score > 0)) return []
  return placings.map(({ id, isTeam, place, score }) => {
    const person = people.find((each) => each.id === id)
    const name = isTeam ? i18n.t('Team {team}', { team: id }) : (person?.name ?? '')
    return { place, name, avatar: person?.avatar, points: score }
  })
}

/** In a night of several games, a stopped one is in no table, so its line has its scores. */
function gameLine(night: NightRecord, game: GameRecord): string {
  const line = i18n.t('{game}: {verdict}', { game: game.name, verdict: game.verdict })
  const scorers =
    game.status === 'finished' ? [] : gameRows(night, game).filter(({ points }) => points > 0)
  const scores = i18n.list(scorers.map(({ name, points }) => `${isolate(name)} ${points}`))
  return scores ? i18n.t('{line} ({scores})', { line, scores }) : line
}

/** One game is ranked by its own points, and several by placing points. */
export function standingsOf(
  { night, table, group }: ArchiveAnswer<'night'>,
  gameNumber?: number,
): Standings {
  const games = night.games.filter(
    ({ position }) => gameNumber === undefined || position + 1 === gameNumber,
  )
  const [only] = games.length === 1 ? games : []
  const about = [group, dayOf(night.day), night.friendly && i18n.t('Friendly')]
  const audience = audienceLines({ ...night, games })
  if (!only) {
    return {
      title: night.title || i18n.t('Game night'),
      subtitle: i18n.text(dotSeparated([...about, i18n.t('Placing points')])),
      rows: table,
      lines: [...games.map((game) => gameLine(night, game)), ...audience],
    }
  }
  const rules = i18n.list(only.party.map(({ name }) => name))
  const party = rules ? [i18n.t('Party rules: {rules}', { rules })] : []
  return {
    title: only.name,
    subtitle: i18n.text(dotSeparated([night.title, ...about])),
    rows: gameRows(night, only),
    lines: [only.verdict, ...party, ...audience],
  }
}

export function seasonStandings(season: SeasonTable): Standings {
  const { name, group, nights, rows } = season
  const after = i18n.t('After {nights, plural, one {# night} other {# nights}}', { nights })
  return {
    title: name,
    subtitle: i18n.text(dotSeparated([group, after, i18n.t('Placing points')])),
    rows: rows.map((row) => ({ ...row, mark: movementMark(row.movement) })),
    lines: [i18n.text(seasonVerdict(season))],
  }
}

function rowText({ place, name, points, mark }: Standings['rows'][number]): string {
  return [place && `${place}.`, `${isolate(name)}:`, `${points}`, mark].filter(Boolean).join(' ')
}

export function chatText({ title, subtitle, rows, lines }: Standings): string {
  return [[title, subtitle], rows.map(rowText), lines]
    .flatMap((block) => (block.length > 0 ? block.join('\n') : []))
    .join('\n\n')
}
