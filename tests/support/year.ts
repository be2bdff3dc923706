import { pick, sample } from '../../src/engine/random'
import { saveNight, storedNight } from '../../src/main/history/nights'
import { range } from '../../src/model/util/lists'
import { Bot, setRounds } from './bot'
import { crowdOf } from './crowd'
import { seeded } from './seeded'
import { setUp } from './session'

export const REGULARS = crowdOf(12).map((name, index) => ({ id: `regular-${index}`, name }))

const SEATS = 8
const WEEK_MS = 7 * 86_400_000
const REPERTOIRE = [
  { game: 'word-imposter', rounds: 3 },
  { game: 'word-imposter', rounds: 1 },
  { game: 'word-imposter', rounds: 2, party: ['two-imposters'] },
  { game: 'word-imposter', rounds: 2, cards: ['anonymous-vote'] },
  { game: 'no-elimination', rounds: 3 },
  { game: 'no-elimination', rounds: 3, stopsAfter: 2 },
  { game: 'light-theme', rounds: 2 },
  { game: 'teams', rounds: 2 },
  { game: 'spy-location', rounds: 2 },
  { game: 'partners', rounds: 1 },
  { game: 'insider', rounds: 1 },
  { game: 'two-room', rounds: 1 },
]

function playedByBots({ game, rounds, stopsAfter, ...settings }, seed) {
  const session = setRounds(setUp(game, { ...settings, players: SEATS, seed }), rounds)
  const bot = new Bot(session, { seed, unruly: false })
  while (session.host.stage !== 'finished') {
    if (stopsAfter && session.game?.rounds.length === stopsAfter) session.do('stop-game')
    else bot.move()
  }
  return storedNight(session.storage.history, session.state.night.id)
}

/** A played game, with other people in its seats and ids of its own. */
export function recast(played, people, night, position) {
  const cast = new Map(played.people.map(({ id }, seat) => [id, people[seat].id]))
  const json = JSON.stringify(played.games[0])
  const rename = (id) => cast.get(id) ?? `${night}-${position}-${id}`
  return { ...JSON.parse(json.replace(/id-\d+-\d+/g, rename)), position }
}

/** Stores a night a week from the start of 2025, of games that bots really played. Gives their facts. */
export function storeWeeks(history, weeks) {
  const played = REPERTOIRE.map((each, index) => playedByBots(each, index + 1))
  const random = seeded(2025)
  const nights = range(weeks).map((week) => {
    const [id, people] = [`week-${week}`, sample(REGULARS, SEATS, random)]
    const startedAt = new Date(Date.UTC(2025, 0, 3, 19) + week * WEEK_MS).toISOString()
    const games = range(1 + random(3)).map((position) =>
      recast(pick(played, random), sample(people, SEATS, random), id, position),
    )
    const day = startedAt.slice(0, 10)
    return {
      id,
      startedAt,
      day,
      title: '',
      group: 'first',
      friendly: random(8) === 0,
      people,
      games,
    }
  })
  history.inTransaction(() => nights.forEach((night) => saveNight(history, night)))
  return nights
}
