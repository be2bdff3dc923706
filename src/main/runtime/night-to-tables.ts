import { z } from 'zod'
import { withAvatars } from '../../model/people/avatar'
import { avatarSchema } from '../../model/people/avatar-schema'
import { parseWithVariants } from '../history/upgrade-settings'
import type { Db } from '../sqlite/database'

// Up to format 2 the open night was one table, whose round belonged to its game, and a field that came
// later was simply missing. Like any migration, this must not follow later changes to the model.

const fields = z.looseObject({})
const oldNight = z.looseObject({
  opening: z.number(),
  people: z.array(z.looseObject({ avatar: avatarSchema.optional() })),
  game: z.looseObject({ rounds: z.array(fields), round: fields.nullable() }).nullable(),
  agreed: z.looseObject({ opening: z.number() }).nullish(),
  devices: z.object({ console: fields, slip: fields, display: fields }),
  room: z.looseObject({ phones: z.array(fields) }),
})
type OldNight = z.infer<typeof oldNight>

function upgradeRound(round: object): object {
  return {
    ticks: {},
    vetoed: null,
    sightings: [],
    takeovers: [],
    unseen: [],
    guesses: [],
    ...round,
  }
}

function tableOf({ opening, game, agreed, devices }: OldNight): object {
  return {
    stepVersion: opening,
    members: [],
    round: game?.round ? upgradeRound(game.round) : null,
    agreed: agreed ? { ...agreed, stepVersion: agreed.opening } : null,
    laptop: { checkAsked: false, ...devices.slip, unveiled: false },
  }
}

function withoutTable({
  game,
  people,
  devices: { console, display },
  room,
  ...night
}: OldNight): object {
  return {
    lastOpener: null,
    title: '',
    language: null,
    secondLanguage: null,
    programme: { items: [], players: null, newcomers: 0, minutes: null, dueAt: null, break: null },
    handsFree: { on: false, pace: 'steady' },
    ...night,
    people: withAvatars(people).map((person) => ({ excused: 0, satAt: [], ...person })),
    game: game && { ...game, sittings: game.tables, tables: 1, rounds: [], round: undefined },
    devices: {
      console: { planning: null, ...console, screenConfirmedPrivate: console.vouched, table: 0 },
      display: { hurried: 0, ...display, narrated: null, season: null },
    },
    room: {
      turnedAway: [],
      formerSeats: [],
      farewells: [],
      remote: null,
      pairing: null,
      ...room,
      phones: room.phones.map((phone) => ({ salt: '', joinUrl: null, ...phone })),
    },
  }
}

export function migrateNightToTables(db: Db): void {
  const select = db.prepare<[], [string, string]>(
    'SELECT name, json FROM snapshots WHERE json_valid(json)',
  )
  const rows = new Map(
    select
      .raw()
      .all()
      .map(([name, json]) => [name, parseWithVariants(json)]),
  )
  const { data: night } = oldNight.safeParse(rows.get('night'))
  // A damaged night is found, and set aside, when it is loaded.
  if (!night) return
  const put = (name: string, value: unknown): void =>
    void db
      .prepare('INSERT OR REPLACE INTO snapshots VALUES (?, ?)')
      .run(name, JSON.stringify(value))
  night.game?.rounds.forEach((round, index) => rows.set(`round ${index}`, round))
  for (const [name, round] of rows)
    if (name.startsWith('round ')) put(name, upgradeRound(Object(round)))
  put('night', withoutTable(night))
  put('table 0', tableOf(night))
  put('timesLeft', [rows.get('leftMs') ?? null])
}
