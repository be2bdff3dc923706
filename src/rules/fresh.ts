import type { Night, Preferences } from './state'
import type { World } from './world'

/** The group that every history begins with. */
export const FIRST_GROUP = 'first'

export function newPreferences(): Preferences {
  return { look: { theme: 'dark', sound: true, motion: true }, favourites: [] }
}

/** A new night starts from the last one's options, and with no cards. */
export function newNight(world: Pick<World, 'newId' | 'date'>, previous?: Night): Night {
  return {
    id: world.newId(),
    startedAt: world.date,
    group: previous?.group ?? FIRST_GROUP,
    kind: 'regular',
    stage: 'roster',
    opening: (previous?.opening ?? 0) + 1,
    people: [],
    organiser: null,
    screenChecked: false,
    oneScreen: previous?.oneScreen ?? false,
    vouched: false,
    testCard: false,
    blank: false,
    rulesShown: false,
    notice: null,
    correcting: null,
    setup: { game: 'word-imposter', cards: [], options: { ...previous?.setup.options } },
    game: null,
    old: false,
    begun: false,
    gamesPlayed: 0,
    room: { on: false, address: previous?.room.address ?? null, phones: [] },
  }
}
