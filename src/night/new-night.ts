import { optionsToCarryOver } from '../engine/copy-settings'
import type { Catalogue } from '../engine/types'
import type { Settings } from '../model/game/state'
import { emptyProgramme } from '../model/programme/state'
import { DEFAULT_LOOK } from '../model/screens/look'
import { at } from '../model/util/lists'
import { wrap } from '../model/util/opaque'
import type { Night, Preferences } from '../model/night/state'
import { newDevices } from './devices/devices'
import { newTable, unusedVersion } from './table'
import type { World } from './world'

/** The group that every history begins with. */
export const FIRST_GROUP = 'first'

export function newPreferences(): Preferences {
  return { look: DEFAULT_LOOK, language: null, favourites: [], programmes: [] }
}

/** These suited the people and the length of one evening. */
const FOR_ONE_NIGHT = ['pack', 'rounds', 'cycles', 'tables']

function lastingOptions(catalogue: Catalogue, previous?: Night): Settings['options'] {
  const options = previous ? optionsToCarryOver(catalogue, previous.setup) : []
  return wrap(Object.fromEntries(options.filter(([id]) => !FOR_ONE_NIGHT.includes(id))))
}

/** A rehearsal leaves the programme to be played, and an old night what was planned while it was open. */
function plansAfter(previous?: Night): Pick<Night, 'title' | 'programme'> {
  if (previous?.nextPlan) return previous.nextPlan
  if (previous?.kind !== 'demo') return { title: '', programme: emptyProgramme() }
  const { title, rehearsed: programme = previous.programme } = previous
  const items = programme.items.map((item) => ({ ...item, status: 'waiting' as const }))
  return { title, programme: { ...programme, items, dueAt: null, break: null } }
}

/** A new night is hosted as the last one was, with no cards or party rules, and the default pack and rounds. */
export function newNight(
  world: Pick<World, 'newId' | 'date' | 'day' | 'catalogue'>,
  previous?: Night,
): Night {
  return {
    id: world.newId(),
    startedAt: world.date,
    day: world.day,
    group: previous?.group ?? FIRST_GROUP,
    kind: 'regular',
    ...plansAfter(previous),
    language: previous?.language ?? null,
    secondLanguage: previous?.secondLanguage ?? null,
    stage: 'roster',
    tables: [newTable(previous ? unusedVersion(previous) : 1)],
    people: [],
    organiser: null,
    lastOpener: null,
    notice: null,
    setup: {
      game: at(world.catalogue.games, 0).id,
      variants: [],
      options: lastingOptions(world.catalogue, previous),
    },
    game: null,
    old: false,
    begun: false,
    gamesPlayed: 0,
    devices: newDevices(previous?.devices),
    room: {
      on: false,
      address: null,
      ...previous?.room,
      phones: [],
      turnedAway: [],
      formerSeats: [],
      farewells: [],
      remote: null,
      pairing: null,
    },
    handsFree: { on: false, pace: previous?.handsFree.pace ?? 'steady' },
  }
}
