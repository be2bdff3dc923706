import type {
  ArchiveAnswer,
  Filter,
  Period,
  PlayerForm,
  Rivalry,
  Streak,
} from '../../model/history/archive'
import type { Tally } from '../../model/history/seasons'
import type { Named } from '../../model/people/person'
import { translator } from '../language'
import { gameName } from './games'
import { knownPeople, type KnownPerson } from './people'
import type { HistoryStore } from './store'
import { COUNTED_GAMES, COUNTED_SHOWINGS, filterValues, tallies, tallyOf } from './tallies'

const NIGHTS_OF_FORM = 20

function streakOf(results: boolean[]): Streak {
  let [current, longest] = [0, 0]
  for (const result of results) {
    current = result ? current + 1 : 0
    longest = Math.max(longest, current)
  }
  return { current, longest }
}

/** Games that rank nobody neither lengthen a streak nor break it. */
function streaksOf(history: HistoryStore, filter: Filter, person: string): PlayerForm['streaks'] {
  const places = history.column<number | null>(
    `SELECT earned_place FROM ${COUNTED_SHOWINGS} AND person = @person AND place IS NOT NULL
     ORDER BY started_at, games.position`,
    { ...filterValues(history, filter), person },
  )
  return {
    wins: streakOf(places.map((place) => place === 1)),
    scoring: streakOf(places.map((place) => place !== null)),
  }
}

/** The others whom a person has hunted, or been hunted by, with the most catches first. */
function rivalries(
  history: HistoryStore,
  filter: Filter,
  person: string,
  as: 'hunter' | 'hider',
): Rivalry[] {
  const rows = history.all<Pick<Rivalry, 'id' | 'named' | 'rounds'>>(
    `SELECT ${as === 'hunter' ? 'hider' : 'hunter'} AS id, sum(named) AS named, sum(rounds) AS rounds
     FROM hunts JOIN games ON games.id = hunts.game ${COUNTED_GAMES} AND ${as} = @person
     GROUP BY 1 HAVING sum(named) > 0 ORDER BY 2 DESC, 3`,
    { ...filterValues(history, filter), person },
  )
  const people = knownPeople(history)
  return rows.flatMap((row) => {
    const other = people.find(({ id }) => id === row.id)
    return other ? { ...row, name: other.name, avatar: other.avatar } : []
  })
}

function bestGame(games: (Tally & Named)[]): PlayerForm['bestGame'] {
  const average = ({ points, rankedGames }: Tally): number => points / rankedGames
  const scored = games.filter(({ points }) => points > 0)
  scored.sort(
    (left, right) => average(right) - average(left) || right.rankedRounds - left.rankedRounds,
  )
  return scored[0] ?? null
}

export function playerPage(
  history: HistoryStore,
  { id, name, group }: KnownPerson,
  period: Period,
): ArchiveAnswer<'player'> {
  const filter = { ...period, group }
  const by = (key: Parameters<typeof tallies>[1]): [string, Tally][] => [
    ...tallies(history, key, filter, { person: id }),
  ]
  const byGame = by('game')
    .map(([game, tally]) => ({ id: game, name: gameName(history, game), ...tally }))
    .sort((left, right) => left.name.localeCompare(right.name, translator().locale))
  const byNight = by('night')
    .filter(([, { rankedGames }]) => rankedGames > 0)
    .map(([key, tally]) => ({ day: key.split(' ')[1] ?? '', ...tally }))
  return {
    id,
    name,
    total: by('person')[0]?.[1] ?? tallyOf([], []),
    byGame,
    byMonth: by('month').map(([month, tally]) => ({ name: month, ...tally })),
    byNight: byNight.slice(-NIGHTS_OF_FORM),
    streaks: streaksOf(history, filter, id),
    bestGame: bestGame(byGame),
    catches: rivalries(history, filter, id, 'hunter'),
    caughtBy: rivalries(history, filter, id, 'hider'),
  }
}
