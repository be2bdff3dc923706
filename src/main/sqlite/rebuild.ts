import { open } from 'node:fs/promises'
import Database from 'better-sqlite3'
import type { Steps } from '../steps'
import { formatOf, type Db } from './database'

interface SchemaEntry {
  type: string
  name: string
  sql: string
}

/** For a file that is being built, and is thrown away after a kill. Its last step must flush it. */
export function openScratch(file: string): Db {
  const db = new Database(file)
  db.pragma('journal_mode = MEMORY')
  db.pragma('synchronous = OFF')
  return db
}

export async function flush(file: string): Promise<void> {
  const handle = await open(file, 'r+')
  await handle.sync().finally(() => handle.close())
}

function* copyRows(from: Db, to: Db, name: string): Steps {
  const table = `"${name.replaceAll('"', '""')}"`
  const select = from.prepare<[], unknown[]>(`SELECT * FROM ${table} NOT INDEXED`).raw()
  const places = select.columns().map(() => '?')
  const insert = to.prepare(`INSERT INTO ${table} VALUES (${places.join()})`)
  for (const row of select.iterate()) {
    insert.run(row)
    yield
  }
}

/**
 * Writes a database's rows to a new file, which so holds no trace of anything deleted. SQLite's
 * VACUUM INTO does the same, but cannot be interrupted.
 */
export function* rebuild(source: string, target: string): Steps {
  const from = new Database(source, { readonly: true })
  let to: Db | undefined
  try {
    to = openScratch(target)
    to.pragma('foreign_keys = OFF')
    from.exec('BEGIN')
    to.exec('BEGIN')
    const schema = from
      .prepare<[], SchemaEntry>(`SELECT * FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*'`)
      .all()
    for (const { sql } of schema) to.exec(sql)
    for (const { type, name } of schema) if (type === 'table') yield* copyRows(from, to, name)
    to.pragma(`user_version = ${formatOf(from)}`)
    to.exec('COMMIT')
  } finally {
    to?.close()
    from.close()
  }
}
