import { msg } from '@lingui/core/macro'
import type { Named } from '../../model/people/person'
import { localDay } from '../../model/util/dates'
import type { Text } from '../../model/text/message'
import { at } from '../../model/util/lists'
import { storedPreferences } from '../history/preferences'
import type { HistoryStore } from '../history/store'
import { ifReadable } from '../sqlite/database'
import type { Steps } from '../steps'
import { gameOnDay } from './losses'
import { readBackup } from './read'

interface Belonging {
  describe: () => Text
  /** The size of a game's facts. Two copies of one size need not be read to be compared. */
  size?: number
}

/** Each thing that somebody made or played, by a key that it has in every copy. */
function belongingsOf(history: HistoryStore, live: HistoryStore): Map<string, Belonging> {
  const found = new Map<string, Belonging>()
  function addRows(table: string, describe: (name: string) => Text): void {
    for (const { id, name } of history.all<Named>(`SELECT id, name FROM ${table}`))
      found.set(id, { describe: () => describe(name) })
  }
  addRows('packs', (name) => msg`The pack “${name}”`)
  addRows('groups', (name) => msg`The group “${name}”`)
  addRows('seasons', (name) => msg`The season “${name}”`)
  const { favourites = [], programmes = [] } = ifReadable(() => storedPreferences(history)) ?? {}
  for (const { name } of favourites)
    found.set(`favourite ${name}`, { describe: () => msg`The favourite “${name}”` })
  for (const { title: name } of programmes)
    found.set(`programme ${name}`, { describe: () => msg`The programme “${name}”` })
  const games = history.all<{ id: string; game: string; started: string; size: number }>(
    `SELECT games.id, game, started_at AS started, octet_length(facts) AS size
     FROM games JOIN nights ON nights.id = night`,
  )
  for (const { id, game, started, size } of games)
    found.set(id, { describe: () => gameOnDay(live, game, localDay(new Date(started))), size })
  return found
}

/** How far each game had got: one for each round, and one for its result. */
function progressOf(history: HistoryStore, games: string[]): number[] {
  const sql = `SELECT json_array_length(facts, '$.rounds') + (facts ->> 'status' = 'finished')
    FROM games WHERE id = ? AND json_valid(facts)`
  return games.map((game) => history.column<number>(sql, game)[0] ?? 0)
}

/** What one backup holds that neither the history nor any of the other backups does. */
export function* onlyIn(file: string, history: HistoryStore, backups: string[]): Steps<Text[]> {
  const own =
    readBackup(file, (backup) => belongingsOf(backup, history)) ?? new Map<string, Belonging>()
  const heldInPart = new Set<string>()
  function dropWhatIsIn(other: HistoryStore): void {
    const shared = [...belongingsOf(other, history)].filter(([key]) => own.has(key))
    const unlike = shared.flatMap(([key, { size }]) => (own.get(key)?.size === size ? [] : key))
    const ours = unlike.length > 0 ? readBackup(file, (backup) => progressOf(backup, unlike)) : null
    const theirs = progressOf(other, unlike)
    const ahead = unlike.filter((_, index) => (ours?.[index] ?? 0) > at(theirs, index))
    for (const [key] of shared) {
      if (ahead.includes(key)) heldInPart.add(key)
      else own.delete(key)
    }
  }
  yield
  dropWhatIsIn(history)
  for (const other of backups.filter((each) => each !== file)) {
    if (own.size === 0) break
    yield
    readBackup(other, dropWhatIsIn)
  }
  return [...own].map(([key, { describe }]) =>
    heldInPart.has(key)
      ? msg`The later rounds or the result of ${{ game: describe() }}`
      : describe(),
  )
}
