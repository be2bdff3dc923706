import type { Migrations } from '../sqlite/database'
import { migrateNightToIds } from './night-to-ids'
import { migrateNightToTables } from './night-to-tables'

export const tonightMigrations: Migrations = [
  `CREATE TABLE snapshots (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;`,
  `
  UPDATE snapshots SET json = json_set(json, '$.day', date(json ->> 'startedAt', 'localtime'))
  WHERE name IN ('night', 'guest') AND json_valid(json);
  `,
  migrateNightToIds,
  // Finished rounds get rows of their own at the next save, where an older Parlour would miss them.
  () => undefined,
  migrateNightToTables,
]
