import { z } from 'zod'
import { withAvatars } from '../../model/people/avatar'
import { avatarSchema } from '../../model/people/avatar-schema'
import { parseWithVariants } from '../history/upgrade-settings'
import type { Db } from '../sqlite/database'

// Up to format 2 the open night was one table, whose round belonged to its game. Like any migration, this
// has its own picture of the old shape. A field that came later starts as it does in a new night.

const fields = z.looseObject({})
const oldNight = z.looseObject({
  opening: z.number(),
  people: z.array(z.looseObject({ avatar: avatarSchema.optional() })),
  game: z.looseObject({ rounds: z.array(fields), round: fields.nullable() }).nullable(),
  agreed: z.looseObject({ opening: z.number() }).nullish(),
  devices: z.object({ console: fields, slip: fields, display: fields }),
})

function rowsOf({
  opening,
  people,
  game,
  agreed,
  devices,
  ...night
}: z.infer<typeof oldNight>): object {
  const rounds = game?.rounds.map((round, index) => [`round ${index}`, round] as const)
  return {
    night: {
      ...night,
      people: withAvatars(people).map((person) => ({ excused: 0, satAt: [], ...person })),
      game: game && { ...game, sittings: game.tables, rounds: [], round: undefined },
      devices: {
        console: { ...devices.console, screenConfirmedPrivate: devices.console.vouched },
        display: { ...devices.display, narrated: null, season: null },
      },
    },
    'table 0': {
      stepVersion: opening,
      round: game?.round,
      agreed: agreed && { ...agreed, stepVersion: agreed.opening },
      rulesShown: devices.display.rulesShown,
      laptop: devices.slip,
    },
    ...Object.fromEntries(rounds ?? []),
  }
}

export function migrateNightToTables(db: Db): void {
  const select = db.prepare<[], [string, string]>(
    'SELECT name, json FROM snapshots WHERE json_valid(json)',
  )
  const rows = Object.fromEntries(
    select
      .raw()
      .all()
      .map(([name, json]) => [name, parseWithVariants(json)]),
  )
  const { data: night } = oldNight.safeParse(rows.night)
  // A damaged night is found, and set aside, when it is loaded.
  if (!night) return
  if (rows.guest) rows.guest = { kind: night.kind, ...rows.guest }
  const put = db.prepare('INSERT OR REPLACE INTO snapshots VALUES (?, ?)')
  for (const [name, value] of Object.entries({
    ...rows,
    ...rowsOf(night),
    timesLeft: [rows.leftMs ?? null],
  })) {
    put.run(name, JSON.stringify(value))
  }
}
