import type { Night, Preferences } from './state'
import type { World } from './world'

export function newPreferences(): Preferences {
  return { look: { theme: 'dark', sound: true, motion: true }, favourites: [] }
}

/** A new night starts from the last one's options, and with no cards. */
export function newNight(world: Pick<World, 'newId' | 'date'>, previous?: Night): Night {
  return {
    id: world.newId(),
    startedAt: world.date,
    stage: 'roster',
    opening: (previous?.opening ?? 0) + 1,
    people: [],
    organiser: null,
    screenChecked: false,
    blank: false,
    rulesShown: false,
    notice: null,
    correcting: null,
    setup: { game: 'word-imposter', cards: [], options: { ...previous?.setup.options } },
    game: null,
    earlierGames: [],
  }
}
