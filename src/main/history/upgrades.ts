import { nameKey } from '../../model/text/text'
import { addNumberToName, knownPeople } from './people'
import { saveUsedMaterial } from './preferences'
import { allSeasons, finalSeason, findSeason, saveSeason } from './seasons'
import { finishSeason } from './standings'
import type { HistoryStore } from './store'

// The work that migrations do with today's code, once the tables are today's.

/**
 * Format 2 worked out a finished season's table afresh each time. A backup that is restored takes the
 * table from the `present` history if it can, since working it out again could crown someone else.
 */
export function addFinalTables(history: HistoryStore, present = history): void {
  for (const season of allSeasons(history)) {
    const period = { season: season.id }
    if (!season.finished || finalSeason(history, period)) continue
    const [same, final] = [findSeason(present, season.id), finalSeason(present, period)]
    if (final && same?.from === season.from && same.to === season.to)
      saveSeason(history, season, final)
    else finishSeason(history, season, season.to)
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

/** The games whose answer was not a word from a pack, up to format 2. */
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
