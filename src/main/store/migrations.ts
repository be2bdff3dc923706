import type { Migrations } from './database'

export const tonightMigrations: Migrations = [
  `CREATE TABLE snapshots (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;`,
]

export const historyMigrations: Migrations = [
  `
  CREATE TABLE preferences (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;

  CREATE TABLE people (id TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT;

  CREATE TABLE nights (id TEXT PRIMARY KEY, started_at TEXT NOT NULL) STRICT;
  CREATE INDEX nights_by_date ON nights (started_at);

  CREATE TABLE attendance (
    night TEXT NOT NULL REFERENCES nights ON DELETE CASCADE,
    position INTEGER NOT NULL,
    person TEXT NOT NULL REFERENCES people,
    PRIMARY KEY (night, position)
  ) STRICT;

  CREATE TABLE games (
    id TEXT PRIMARY KEY,
    night TEXT NOT NULL REFERENCES nights ON DELETE CASCADE,
    position INTEGER NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    verdict TEXT NOT NULL,
    settings TEXT NOT NULL,
    cards TEXT NOT NULL,
    placings TEXT NOT NULL
  ) STRICT;
  CREATE INDEX games_by_night ON games (night, position);

  CREATE TABLE rounds (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL,
    number INTEGER NOT NULL,
    result TEXT NOT NULL
  ) STRICT;
  CREATE INDEX rounds_by_game ON rounds (game, position);
  `,
]
