import { preferencesSchema, type Preferences } from '../../model/night/state'
import { unique } from '../../model/util/lists'
import { ids } from '../../model/util/schemas'
import { ifReadable } from '../sqlite/database'
import type { HistoryStore } from './store'

export function storedPreferences(history: HistoryStore): Preferences | null {
  const [json] = history.column(`SELECT json FROM preferences WHERE name = 'app'`)
  return json === undefined ? null : preferencesSchema.parse(JSON.parse(json))
}

export function savePreferences(history: HistoryStore, preferences: Preferences): void {
  history.run(`INSERT OR REPLACE INTO preferences VALUES ('app', ?)`, JSON.stringify(preferences))
}

// The open night's file decides what has been used. This copy is for backups, which hold the history alone.

export function storedUsedMaterial(history: HistoryStore): string[] {
  const [json = '[]'] = history.column(`SELECT json FROM preferences WHERE name = 'used'`)
  return ifReadable(() => ids.parse(JSON.parse(json))) ?? []
}

export function saveUsedMaterial(history: HistoryStore, keys: readonly string[]): void {
  const json = JSON.stringify(unique(keys))
  if (json === JSON.stringify(storedUsedMaterial(history))) return
  history.run(`INSERT OR REPLACE INTO preferences VALUES ('used', ?)`, json)
}
