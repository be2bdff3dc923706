import type { Db } from '../sqlite/database'

// Formats 1 and 2 listed cards and party rules apart, and format 1's look had no volumes. Like a migration,
// this has its own picture of the old shape, and must not follow later changes to the model.

/** Parses stored JSON, with one list of variants in each game's settings, wherever they are. */
export function parseWithVariants(json: string): unknown {
  return JSON.parse(
    json,
    (key, value: { cards?: string[]; party?: string[]; options?: object } | null) => {
      if (key === 'look') return { cueVolume: 0.7, bedVolume: 0.4, narrator: false, ...value }
      if (!value?.cards || !value.options) return value
      const { cards, party = [], ...rest } = value
      return { ...rest, variants: [...cards, ...party] }
    },
  )
}

export function migratePreferences(db: Db): void {
  const sql = `SELECT json FROM preferences WHERE name = 'app' AND json_valid(json)`
  const json = db.prepare<[], string>(sql).pluck().get()
  if (json === undefined) return
  const preferences = { language: null, programmes: [], ...(parseWithVariants(json) as object) }
  db.prepare(`UPDATE preferences SET json = ? WHERE name = 'app'`).run(JSON.stringify(preferences))
}
