import { optionsToCarryOver, plainSettings } from '../engine/copy-settings'
import type { Catalogue } from '../engine/types'
import type { OptionValue } from '../model/game/option'
import { DEFAULT_LOOK } from '../model/screens/look'
import { at } from '../model/util/lists'
import { nightSchema, type Night, type Preferences } from '../model/night/state'
import { newDevices } from './devices/devices'
import { newTable, unusedVersion } from './table'
import type { World } from './world'

/** The group that every history begins with. */
export const FIRST_GROUP = 'first'

export function newPreferences(): Preferences {
  return { look: DEFAULT_LOOK, language: null, favourites: [], programmes: [] }
}

/** These suited the people and the length of one evening. */
const FOR_ONE_NIGHT = ['pack', 'level', 'rounds', 'cycles', 'tables']

function lastingOptions(catalogue: Catalogue, previous?: Night): Record<string, OptionValue> {
  const options = previous ? optionsToCarryOver(catalogue, previous.setup) : []
  return Object.fromEntries(options.filter(([id]) => !FOR_ONE_NIGHT.includes(id)))
}

/** A rehearsal leaves the programme to be played, and an old night what was planned while it was open. */
function plansAfter(previous?: Night): Partial<Night> {
  if (previous?.nextPlan) return previous.nextPlan
  if (previous?.kind !== 'demo') return {}
  const { title, rehearsed: programme = previous.programme } = previous
  const items = programme.items.map((item) => ({ ...item, status: 'waiting' as const }))
  return { title, programme: { ...programme, items, dueAt: null, break: null } }
}

/** A new night is hosted as the last one was, with no cards or party rules, and the default pack and rounds. */
export function newNight(
  world: Pick<World, 'newId' | 'date' | 'day' | 'catalogue'>,
  previous?: Night,
): Night {
  const { on, switchedAt, address } = previous?.room ?? {}
  return nightSchema.parse({
    id: world.newId(),
    startedAt: world.date,
    day: world.day,
    group: previous?.group ?? FIRST_GROUP,
    ...plansAfter(previous),
    language: previous?.language,
    secondLanguage: previous?.secondLanguage,
    tables: [newTable(previous ? unusedVersion(previous) : 1)],
    setup: plainSettings(
      at(world.catalogue.games, 0).id,
      lastingOptions(world.catalogue, previous),
    ),
    devices: newDevices(previous?.devices),
    room: { on, switchedAt, address },
    pausesByRequest: previous?.pausesByRequest,
    handsFree: previous && { ...previous.handsFree, on: false },
  })
}
