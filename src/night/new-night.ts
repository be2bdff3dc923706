import { DEFAULT_LOOK } from '../model/commands'
import { at } from '../model/lists'
import { unwrap, wrap } from '../model/opaque'
import { emptyProgramme, type Night, type Preferences, type Settings } from '../model/state'
import { newDevices } from './devices/devices'
import type { World } from './world'

/** The group that every history begins with. */
export const FIRST_GROUP = 'first'

export function newPreferences(): Preferences {
  return { look: DEFAULT_LOOK, language: null, favourites: [], programmes: [] }
}

/** These suited the people and the length of one evening. */
const FOR_ONE_NIGHT = ['pack', 'rounds', 'cycles', 'tables']

function lastingOptions(previous?: Night): Settings['options'] {
  const options = previous ? Object.entries(unwrap(previous.setup.options)) : []
  return wrap(Object.fromEntries(options.filter(([id]) => !FOR_ONE_NIGHT.includes(id))))
}

/** A rehearsal leaves the programme to be played. */
function plansAfter(previous?: Night): Pick<Night, 'title' | 'programme'> {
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
    opening: (previous?.opening ?? 0) + 1,
    people: [],
    organiser: null,
    notice: null,
    setup: {
      game: at(world.catalogue.games, 0).id,
      cards: [],
      party: [],
      options: lastingOptions(previous),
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
      farewells: [],
      remote: null,
      pairing: null,
    },
    handsFree: { on: false, pace: previous?.handsFree.pace ?? 'steady' },
    agreed: null,
  }
}
