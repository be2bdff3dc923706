import type { Db, Migrations } from '../sqlite/database'
import { reindexGames } from './games'
import { HistoryStore } from './store'
import { migratePreferences } from './upgrade-settings'
import { addFinalTables, noteMaterialOfPastRounds, numberNamesakes } from './upgrades'

const finalTables = { atTheEnd: (db: Db) => addFinalTables(new HistoryStore(db)) }

export const historyMigrations: Migrations = [
  `
  CREATE TABLE preferences (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;

  CREATE TABLE packs (id TEXT PRIMARY KEY, name TEXT NOT NULL, kind TEXT NOT NULL, entries TEXT NOT NULL) STRICT;

  CREATE TABLE groups (id TEXT PRIMARY KEY, name TEXT NOT NULL, placing_points TEXT NOT NULL) STRICT;
  INSERT INTO groups VALUES ('first', 'Our table', '[3,2,1]');

  -- A merged person's row stays, nameless, so that an erasure can find them in older backups.
  CREATE TABLE people (
    id TEXT PRIMARY KEY,
    "group" TEXT NOT NULL REFERENCES groups,
    name TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'here' CHECK (state IN ('here', 'deleted', 'erased', 'merged')),
    merged_into TEXT
  ) STRICT;

  -- Clues may still use an earlier name, so an erasure must know it.
  CREATE TABLE former_names (
    person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (person, name)
  ) STRICT;

  CREATE TABLE nights (
    id TEXT PRIMARY KEY,
    "group" TEXT NOT NULL REFERENCES groups,
    started_at TEXT NOT NULL,
    friendly INTEGER NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX nights_by_date ON nights ("group", deleted, started_at);

  CREATE TABLE attendance (
    night TEXT NOT NULL REFERENCES nights ON DELETE CASCADE,
    position INTEGER NOT NULL,
    person TEXT NOT NULL REFERENCES people,
    PRIMARY KEY (night, position)
  ) STRICT;
  CREATE INDEX attendance_by_person ON attendance (person);

  CREATE TABLE games (
    id TEXT PRIMARY KEY,
    night TEXT NOT NULL REFERENCES nights ON DELETE CASCADE,
    position INTEGER NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    searchable TEXT NOT NULL,
    facts TEXT NOT NULL
  ) STRICT;
  CREATE INDEX games_by_night ON games (night, position);

  -- Worked out from a game's facts whenever it is saved, so that tables need not read them.
  CREATE TABLE showings (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    person TEXT NOT NULL REFERENCES people,
    place INTEGER,
    reads INTEGER NOT NULL,
    right_reads INTEGER NOT NULL,
    hidden INTEGER NOT NULL,
    escapes INTEGER NOT NULL,
    PRIMARY KEY (game, person)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX showings_by_person ON showings (person);
  `,
  `
  -- The date where the night was played. Earlier nights take theirs from this computer's time zone.
  ALTER TABLE nights ADD COLUMN day TEXT NOT NULL DEFAULT '';
  UPDATE nights SET day = coalesce(date(started_at, 'localtime'), '');
  `,
  `ALTER TABLE people ADD COLUMN avatar TEXT;`,
  `
  ALTER TABLE nights ADD COLUMN title TEXT NOT NULL DEFAULT '';

  CREATE TABLE seasons (
    id TEXT PRIMARY KEY,
    "group" TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    name TEXT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT,
    finished INTEGER NOT NULL
  ) STRICT;

  -- Like the rest of a showing, these are worked out from the game's facts.
  ALTER TABLE showings ADD COLUMN earned_place INTEGER;
  ALTER TABLE showings ADD COLUMN rounds INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE showings ADD COLUMN read_rounds INTEGER NOT NULL DEFAULT 0;

  CREATE TABLE hunts (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    hunter TEXT NOT NULL,
    hider TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    named INTEGER NOT NULL,
    PRIMARY KEY (game, hunter, hider)
  ) STRICT, WITHOUT ROWID;
  `,
  { atTheEnd: (db) => reindexGames(new HistoryStore(db)) },
  `ALTER TABLE people ADD COLUMN reading TEXT;`,
  `
  -- Holds all that the all-time table adds up, in the order in which it does.
  DROP INDEX showings_by_person;
  CREATE INDEX showings_by_person ON showings
    (person, earned_place, place, rounds, read_rounds, reads, right_reads, hidden, escapes);
  `,
  `
  -- An older backup may still hold these nights, and must not bring them back.
  CREATE TABLE erased_nights (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
  -- Where the host had a name erased from a text, and never the text itself.
  CREATE TABLE erased_texts (kind TEXT, owner TEXT, PRIMARY KEY (kind, owner)) STRICT, WITHOUT ROWID;
  -- A finished season as it stood when it was finished, as JSON.
  ALTER TABLE seasons ADD COLUMN final TEXT;
  `,
  finalTables,
  { atTheEnd: (db) => noteMaterialOfPastRounds(new HistoryStore(db)) },
  { atTheEnd: (db) => numberNamesakes(new HistoryStore(db)) },
  migratePreferences,
]

/** For a backup that is cleaned or restored. Its final tables are left for the restore to add. */
export const backupMigrations = historyMigrations.map((step) => (step === finalTables ? '' : step))

/** For a backup that is only looked at, which can do without the slow work on what is derived. */
export const previewMigrations = historyMigrations.map((step) =>
  typeof step === 'object' ? '' : step,
)
