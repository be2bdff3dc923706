import { msg } from '@lingui/core/macro'
import type { Answerers } from '../../../model/history/archive'
import { checkedTitle } from '../../../night/names'
import { withTitle } from '../../../night/programme/old-night'
import { nightStandings } from '../../../night/records/league'
import { gameName } from '../../history/games'
import { groupName, placingPointsOf, shownGroups } from '../../history/groups'
import { setFriendly, setTitle } from '../../history/nights'
import { knownPeople } from '../../history/people'
import { searchNights } from '../../history/search'
import { allSeasons } from '../../history/seasons'
import { Problem } from '../../problem'
import type { Runtime } from '../../runtime/runtime'

export const nightAnswerers = {
  nights: ({ storage }, asked) => searchNights(storage.history, asked),

  night(runtime, { id }) {
    const { history } = runtime.storage
    const night = runtime.night(id)
    if (!night) throw new Problem(msg`That night is not in the history.`)
    const table = nightStandings(night, placingPointsOf(history, night.group))
    return { night, table, group: groupName(history, night.group) }
  },

  choices: ({ storage: { history } }, { group }) => ({
    people: knownPeople(history).filter((person) => person.group === group),
    games: history.catalogue.games.map(({ id }) => ({ id, name: gameName(history, id) })),
    groups: shownGroups(history),
    seasons: allSeasons(history).filter((season) => season.group === group),
  }),

  'set-night-title'(runtime, { id, title: typed }) {
    const title = checkedTitle(typed)
    // The open night is saved again after every edit, with the title that it has.
    const { state } = runtime
    if (state.night.id === id) runtime.commit({ ...state, night: withTitle(state.night, title) })
    setTitle(runtime.storage.history, id, title)
  },

  'set-friendly': ({ storage }, { id, friendly }) => setFriendly(storage.history, id, friendly),
} satisfies Partial<Answerers<Runtime>>
