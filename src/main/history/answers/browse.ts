import { msg } from '@lingui/core/macro'
import { nightStandings } from '../../../night/records/league'
import type { Answerers } from '../../answerers'
import { Problem } from '../../problem'
import type { HistoryContext } from '../context'
import { gameName } from '../games'
import { shownGroups, groupName, placingPointsOf } from '../groups'
import { knownPeople } from '../people'
import { playerPage } from '../player'
import { searchNights } from '../search'
import { allSeasons } from '../seasons'
import { groupStandings } from '../standings'
import { requirePerson } from './guards'

export const browseAnswerers = {
  nights: ({ history }, asked) => searchNights(history, asked),

  night({ history, readNight }, { id }) {
    const night = readNight(id)
    if (!night) throw new Problem(msg`That night is not in the history.`)
    const table = nightStandings(night, placingPointsOf(history, night.group))
    return { night, table, group: groupName(history, night.group) }
  },

  table: ({ history }, filter) => groupStandings(history, filter),

  player: ({ history }, { id, ...period }) =>
    playerPage(history, requirePerson(history, id), period),

  choices: ({ history }, { group }) => ({
    people: knownPeople(history).filter((person) => person.group === group),
    games: history.catalogue.games.map(({ id }) => ({ id, name: gameName(history, id) })),
    groups: shownGroups(history),
    seasons: allSeasons(history).filter((season) => season.group === group),
  }),
} satisfies Partial<Answerers<HistoryContext>>
