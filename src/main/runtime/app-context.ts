import type { Night, State } from '../../model/night/state'
import { seasonOnShow } from '../../night/devices/devices'
import type { AppContext } from '../../night/world'
import { latestTimings } from '../history/games'
import { shownGroups } from '../history/groups'
import { previousNight } from '../history/nights'
import { knownPeople } from '../history/people'
import { findSeason } from '../history/seasons'
import { describedSeason } from '../history/standings'
import type { HistoryStore } from '../history/store'
import { ifReadable } from '../sqlite/database'
import type { NightRepository } from './night-repository'

// The part of the app's context that comes from the history, and when it has to be read again.

type FromHistory = Pick<
  AppContext,
  'groups' | 'knownPeople' | 'lastNight' | 'tonight' | 'season' | 'timings'
>

function isBetweenGames({ begun, game }: Night): boolean {
  return begun && game?.status !== 'playing'
}

function seasonToShow(history: HistoryStore, night: Night): AppContext['season'] {
  const shown = seasonOnShow(night)
  if (!shown) return null
  const season = shown.id === null ? undefined : findSeason(history, shown.id)
  return describedSeason(history, { group: season?.group ?? shown.group, season: season?.id })
}

export function readFromHistory(
  history: HistoryStore,
  repository: NightRepository,
  night: Night,
): FromHistory {
  return {
    groups: shownGroups(history),
    knownPeople: knownPeople(history),
    lastNight: previousNight(history, night.group, night.id),
    tonight: isBetweenGames(night) ? ifReadable(() => repository.described(night.id)) : null,
    season: ifReadable(() => seasonToShow(history, night)),
    timings: ifReadable(() => latestTimings(history, night.group)) ?? [],
  }
}

export function needsRereading(earlier: State, later: State): boolean {
  if (earlier.preferences.language !== later.preferences.language) return true
  const [before, after] = [earlier.night, later.night]
  const changed = (field: keyof Night): boolean => before[field] !== after[field]
  const asksForSeason = before.devices.display.season !== after.devices.display.season
  const recordChanged =
    isBetweenGames(after) && (changed('game') || changed('tables') || changed('people'))
  return changed('id') || changed('group') || changed('stage') || asksForSeason || recordChanged
}
