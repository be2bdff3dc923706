import { z } from 'zod'
import type { PastNight } from '../../protocol/host-view'
import { gameRecordSchema, type GameRecord, type NightRecord } from '../../rules/facts'
import { preferencesSchema, type Preferences } from '../../rules/state'
import type { Db } from './database'

type Named = { id: string; name: string }
type GameRow = Record<'id' | 'settings' | 'cards' | 'placings', string>
type RoundRow = { id: string; kind: string; number: number; result: string }

/** People, and the facts of finished rounds. */
export class HistoryStore {
  constructor(private readonly db: Db) {}

  preferences(): Preferences | null {
    const sql = `SELECT json FROM preferences WHERE name = 'app'`
    const json = this.db.prepare<[], string>(sql).pluck().get()
    return json === undefined ? null : preferencesSchema.parse(JSON.parse(json))
  }

  savePreferences(preferences: Preferences): void {
    this.db
      .prepare(`INSERT OR REPLACE INTO preferences VALUES ('app', ?)`)
      .run(JSON.stringify(preferences))
  }

  people(): Named[] {
    return this.db.prepare<[], Named>('SELECT id, name FROM people ORDER BY name').all()
  }

  lastNight(except: string): PastNight | null {
    const sql =
      'SELECT id, started_at AS date FROM nights WHERE id != ? ORDER BY started_at DESC LIMIT 1'
    const night = this.db.prepare<[string], Omit<PastNight, 'names'>>(sql).get(except)
    return night ? { ...night, names: this.attendance(night.id).map(({ name }) => name) } : null
  }

  private attendance(night: string): Named[] {
    const sql = `SELECT id, name FROM attendance JOIN people ON id = person WHERE night = ? ORDER BY position`
    return this.db.prepare<[string], Named>(sql).all(night)
  }

  night(id: string): NightRecord | null {
    const startedAt = this.db
      .prepare<[string], string>('SELECT started_at FROM nights WHERE id = ?')
      .pluck()
      .get(id)
    if (startedAt === undefined) return null
    const games = this.db
      .prepare<[string], GameRow>('SELECT * FROM games WHERE night = ? ORDER BY position')
      .all(id)
    return { id, startedAt, people: this.attendance(id), games: games.map((row) => this.game(row)) }
  }

  private game(row: GameRow): GameRecord {
    const sql = 'SELECT id, kind, number, result FROM rounds WHERE game = ? ORDER BY position'
    const rounds = this.db.prepare<[string], RoundRow>(sql).all(row.id)
    return gameRecordSchema.parse({
      ...row,
      settings: JSON.parse(row.settings),
      cards: JSON.parse(row.cards),
      placings: JSON.parse(row.placings),
      rounds: rounds.map(({ result, ...round }) => ({
        ...round,
        ...z.looseObject({}).parse(JSON.parse(result)),
      })),
    })
  }

  /** Everything is written by id, so a copy that is repeated after a crash does no harm. */
  saveNight(night: NightRecord): void {
    const { db } = this
    db.transaction(() => {
      db.prepare('INSERT INTO nights VALUES (?, ?) ON CONFLICT DO NOTHING').run(
        night.id,
        night.startedAt,
      )
      db.prepare('DELETE FROM attendance WHERE night = ?').run(night.id)
      const person = db.prepare(
        'INSERT INTO people VALUES (?, ?) ON CONFLICT DO UPDATE SET name = excluded.name',
      )
      const attends = db.prepare('INSERT INTO attendance VALUES (?, ?, ?)')
      night.people.forEach(({ id, name }, position) => {
        person.run(id, name)
        attends.run(night.id, position, id)
      })
      for (const game of night.games) this.saveGame(night.id, game)
    })()
  }

  private saveGame(night: string, { rounds, ...game }: GameRecord): void {
    const { db } = this
    db.prepare('DELETE FROM games WHERE id = ?').run(game.id)
    db.prepare(
      'INSERT INTO games VALUES (@id, @night, @position, @game, @name, @status, @verdict, @settings, @cards, @placings)',
    ).run({
      ...game,
      night,
      settings: JSON.stringify(game.settings),
      cards: JSON.stringify(game.cards),
      placings: JSON.stringify(game.placings),
    })
    const insert = db.prepare('INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?)')
    rounds.forEach(({ id, kind, number, ...result }, position) => {
      insert.run(id, game.id, position, kind, number, JSON.stringify(result))
    })
  }
}
