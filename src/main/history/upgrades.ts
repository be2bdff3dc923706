import { nameKey } from '../../model/text/text'
import { finishSeason } from './finish-season'
import { addNumberToName, knownPeople } from './people'
import { allSeasons } from './seasons'
import { HistoryStore } from './store'
import { saveUsedMaterial } from './used-material'

// The work that migrations do with today's code, once the tables are today's.

export function fixFinishedSeasons(history: HistoryStore): void {
  for (const season of allSeasons(history)) {
    if (season.finished) finishSeason(history, season, season.to)
  }
}

/** Format 1 could give two people of a group one name. */
export function numberNamesakes(history: HistoryStore): void {
  const people = knownPeople(history)
  const seen = new Set<string>()
  for (const { id, group, name } of people) {
    const key = `${group} ${nameKey(name)}`
    if (seen.has(key)) addNumberToName(history, { id, name })
    seen.add(key)
  }
}

/** Those that drew no word from a hidden pool, up to format 2. */
const GAMES_WITHOUT_WORDS = ['spy-location', 'role-swap', 'seer', 'quest', 'partners']

/** Formats 1 and 2 kept no copy of what has been used, but their revealed rounds say what the group has seen. */
export function noteMaterialOfPastRounds(history: HistoryStore): void {
  const rounds = history.all<{ game: string; answer: string | null }>(
    `SELECT DISTINCT game, value ->> 'answer' AS answer
     FROM games, json_each(iif(json_valid(facts), facts, '{}'), '$.rounds')`,
  )
  const keys = rounds.flatMap(({ game, answer }) => {
    // A group's first puzzle is always this one.
    if (game === 'two-room') return 'puzzle:playlist'
    return answer === null || GAMES_WITHOUT_WORDS.includes(game) ? [] : `words:${nameKey(answer)}`
  })
  saveUsedMaterial(history, keys)
}
