import { materialKey } from '../../engine/material'
import { unique } from '../../model/lists'
import { usedSchema } from '../../model/state'
import { builtInCatalogue } from '../../night/catalogue'
import { storedRecipe } from '../../night/records/stored-recipe'
import { ifReadable } from '../sqlite/database'
import { HistoryStore } from './store'

// The open night's file decides what has been used. This copy is for backups, which hold the history alone.

export function storedUsedMaterial(history: HistoryStore): string[] {
  const [json = '[]'] = history.column(`SELECT json FROM preferences WHERE name = 'used'`)
  return ifReadable(() => usedSchema.parse(JSON.parse(json))) ?? []
}

export function saveUsedMaterial(history: HistoryStore, keys: readonly string[]): void {
  const json = JSON.stringify(unique(keys))
  if (json === JSON.stringify(storedUsedMaterial(history))) return
  history.run(`INSERT OR REPLACE INTO preferences VALUES ('used', ?)`, json)
}

/** Formats 1 and 2 kept no such copy, but their revealed rounds say what the group has seen. */
export function noteMaterialOfPastRounds(history: HistoryStore): void {
  const rounds = history.all<{ game: string; answer: string | null }>(
    `SELECT DISTINCT game, value ->> 'answer' AS answer
     FROM games, json_each(iif(json_valid(facts), facts, '{}'), '$.rounds')`,
  )
  const keys = rounds.flatMap(({ game, answer }) => {
    const { dealing } = storedRecipe(builtInCatalogue, { game, cards: [], party: [] })
    const { material, dealtFirst = [] } = dealing
    const isHidden = material && !material.onShow && answer !== null
    return isHidden ? materialKey(material, answer) : dealtFirst
  })
  saveUsedMaterial(history, keys)
}
