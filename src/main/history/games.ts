import { z } from 'zod'
import { english } from '../../locales'
import { gameFactsSchema, type GameFacts } from '../../model/history/facts'
import { unique } from '../../model/util/lists'
import { once } from '../../model/util/memoize'
import { searchedWords } from '../../model/history/round-record'
import { searchKey } from '../../model/text/text'
import type { PastTiming } from '../../night/programme/pace'
import { huntsOf, participationsOf } from '../../night/records/league'
import { storedRecipe } from '../../night/records/stored-recipe'
import { translator } from '../language'
import { ifReadable } from '../sqlite/database'
import type { HistoryStore } from './store'

const LATEST_NIGHTS = 20

const factsReader = once(() => z.compile(gameFactsSchema))

export function parseFacts(json: string): GameFacts {
  return factsReader().parse(JSON.parse(json))
}

/** A night's games as they are stored. */
export function storedGames(history: HistoryStore, night: string): GameFacts[] {
  return history
    .column('SELECT facts FROM games WHERE night = ? ORDER BY position', night)
    .map(parseFacts)
}

export function gameName({ catalogue }: HistoryStore, id: string, language = translator()): string {
  return language.text(storedRecipe(catalogue, { game: id }).about.name)
}

export function gameNamesAt(history: HistoryStore, night: string): string[] {
  return history
    .column('SELECT game FROM games WHERE night = ? ORDER BY position', night)
    .map((id) => gameName(history, id))
}

function searchableText(game: GameFacts): string {
  const words = game.rounds.flatMap(searchedWords)
  return searchKey(unique(words).join('\n'))
}

/** Tables are summed from these rows, so that they need not read every game's facts. */
function saveFigures(history: HistoryStore, game: GameFacts): void {
  for (const participation of participationsOf(game)) {
    history.run(
      `INSERT INTO showings
         (game, person, place, earned_place, rounds, read_rounds, reads, right_reads, hidden, escapes)
       VALUES (@game, @person, @place, @earnedPlace, @rounds, @readRounds, @reads, @rightReads, @hidden, @escapes)`,
      { ...participation, game: game.id },
    )
  }
  for (const { hunter, hider, named } of huntsOf(game)) {
    history.run(
      `INSERT INTO hunts VALUES (?, ?, ?, 1, ?)
       ON CONFLICT DO UPDATE SET rounds = rounds + 1, named = named + excluded.named`,
      game.id,
      hunter,
      hider,
      Number(named),
    )
  }
}

/** Works out again all that is derived from the games' facts, and leaves those as they are. */
export function reindexGames(history: HistoryStore): void {
  for (const id of history.column('SELECT id FROM games')) {
    const [facts = ''] = history.column('SELECT facts FROM games WHERE id = ?', id)
    const game = ifReadable(() => parseFacts(facts))
    if (!game) continue
    history.run('DELETE FROM showings WHERE game = ?', id)
    history.run('DELETE FROM hunts WHERE game = ?', id)
    history.run('UPDATE games SET searchable = ? WHERE id = ?', searchableText(game), id)
    saveFigures(history, game)
  }
}

/** Changes a game's words and none of its figures. */
export function saveWords(history: HistoryStore, game: GameFacts): void {
  const sql = 'UPDATE games SET searchable = ?, facts = ? WHERE id = ?'
  history.run(sql, searchableText(game), JSON.stringify(game), game.id)
}

/** To be called in a transaction. */
export function saveGame(history: HistoryStore, night: string, game: GameFacts): void {
  history.run('DELETE FROM games WHERE id = ?', game.id)
  history.run(
    'INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)',
    game.id,
    night,
    game.position,
    game.game,
    gameName(history, game.game, english),
    searchableText(game),
    JSON.stringify(game),
  )
  saveFigures(history, game)
}

export function playedTogether(history: HistoryStore, one: string, other: string): boolean {
  return history.hasRows(
    'SELECT game FROM showings WHERE person IN (?, ?) GROUP BY game HAVING count(*) > 1',
    one,
    other,
  )
}

/** How long a group's latest finished games took, newest first. */
export function latestTimings(history: HistoryStore, group: string): PastTiming[] {
  return history.all(
    `SELECT game, facts ->> '$.timing.tookMs' AS tookMs, facts ->> '$.timing.expectedMs' AS expectedMs
     FROM (SELECT id, started_at FROM nights WHERE "group" = ? AND deleted = 0
           ORDER BY started_at DESC LIMIT ${LATEST_NIGHTS}) AS latest
     JOIN games ON night = latest.id
     WHERE iif(json_valid(facts), facts ->> '$.timing.expectedMs', 0) > 0
     ORDER BY started_at DESC, position DESC`,
    group,
  )
}
