import { preferencesSchema, type Preferences } from '../../model/night/state'
import type { HistoryStore } from './store'
import { upgradedPreferences } from './upgrade-settings'

export function storedPreferences(history: HistoryStore): Preferences | null {
  const [json] = history.column(`SELECT json FROM preferences WHERE name = 'app'`)
  return json === undefined ? null : preferencesSchema.parse(upgradedPreferences(json))
}

export function savePreferences(history: HistoryStore, preferences: Preferences): void {
  history.run(`INSERT OR REPLACE INTO preferences VALUES ('app', ?)`, JSON.stringify(preferences))
}
