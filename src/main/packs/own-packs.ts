import { archiveSchemas } from '../../model/history/archive'
import { packKindSchema, type OwnPack, type PackEntry } from '../../model/packs/packs'
import type { Named } from '../../model/people/person'
import { unusedName } from '../../model/text/text'
import type { HistoryStore } from '../history/store'

// The host's own packs are kept in the history's file, so that its backups hold them too.

export type StoredPack = OwnPack & { id: string }

type Row = Record<keyof OwnPack, string>

function saveRow(history: HistoryStore, row: Row): void {
  history.run('INSERT OR REPLACE INTO packs VALUES (@id, @name, @kind, @entries)', row)
}

/** Without their entries, which are slow to read. */
export function listOwnPacks(history: HistoryStore): Omit<StoredPack, 'entries'>[] {
  return history
    .all<Row>('SELECT id, name, kind FROM packs ORDER BY name COLLATE NOCASE')
    .map(({ id, name, kind }) => ({ id, name, kind: packKindSchema.parse(kind) }))
}

export function entriesOfPack(history: HistoryStore, id: string): PackEntry[] {
  const [json = '[]'] = history.column('SELECT entries FROM packs WHERE id = ?', id)
  return archiveSchemas['save-pack'].shape.entries.parse(JSON.parse(json))
}

export function ownPacks(history: HistoryStore): StoredPack[] {
  return listOwnPacks(history).map((pack) => ({
    ...pack,
    entries: entriesOfPack(history, pack.id),
  }))
}

export function saveOwnPack(history: HistoryStore, pack: StoredPack): void {
  saveRow(history, { ...pack, entries: JSON.stringify(pack.entries) })
}

export function deleteOwnPack(history: HistoryStore, id: string): void {
  history.run('DELETE FROM packs WHERE id = ?', id)
}

/** Overwrites packs with the same id. Any other pack in `to` stays, numbered if its name is taken. */
export function copyOwnPacks(from: HistoryStore, to: HistoryStore): void {
  const rows = from.all<Row>('SELECT * FROM packs')
  const taken = rows.map(({ name }) => name)
  for (const { id, name } of to.all<Named>('SELECT id, name FROM packs')) {
    if (rows.some((row) => row.id === id)) continue
    const freeName = unusedName(name, taken)
    taken.push(freeName)
    to.run('UPDATE packs SET name = ? WHERE id = ?', freeName, id)
  }
  for (const row of rows) saveRow(to, row)
}
