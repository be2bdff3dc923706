import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../../engine/context'
import { goesOutByLeaving } from '../../../engine/leaving'
import { nextChanges } from '../../../engine/seating'
import { activeSeats, personAt } from '../../../engine/seats'
import { resolveSettings } from '../../../engine/settings'
import { playsAtSeveral } from '../../../engine/split'
import {
  allTables,
  belongsHere,
  isSplit,
  presentPeople,
  tableNumberOf,
} from '../../../engine/table'
import type { Person, Play } from '../../../engine/types'
import { tableName } from '../../../model/game/tables'
import type { PersonView } from '../../../model/screens/host-view'
import { type Text } from '../../../model/text/message'
import { readingOf } from '../../../model/people/reading'
import { standInsFor } from '../../commands/stand-in'
import { getsATable } from '../../interlude'
import { type NightTable } from '../../table'
import type { AppContext } from '../../world'
import { memoizeByTable } from '../by-table'

function aboutPerson(person: Person): Omit<PersonView<Text>, 'status' | 'standIns'> {
  const { id, name, avatar } = person
  return { id, name, avatar, reading: readingOf(person) }
}

function peopleOutOfRound(table: NightTable): PersonView<Text>[] {
  const { stage, setup } = table.night
  const { max } = table.catalogue.game(setup.game).seating
  const people = presentPeople(table)
  const hasBench =
    stage !== 'game' && people.length > max && !playsAtSeveral(resolveSettings(table, setup))
  return people.map((person, index) => {
    const number = stage === 'game' ? tableNumberOf(table.night, person.id) : null
    const onBench = hasBench && index >= max ? msg`Takes turns on the bench` : null
    const status = number === null ? onBench : tableName(number)
    return { ...aboutPerson(person), status, standIns: null }
  })
}

function peopleInRound(play: Play, people = presentPeople(play.table)): PersonView<Text>[] {
  const { coming } = nextChanges(play)
  const standIns = play.round.result
    ? null
    : standInsFor(play).map(({ id, name }) => ({ id, name }))
  const stillIn = activeSeats(play).map((seat) => personAt(play, seat))
  return people.map((person) => {
    const { id } = person
    if (play.round.seats.includes(id)) {
      const seated = { ...aboutPerson(person), status: null }
      if (!stillIn.includes(id)) return { ...seated, standIns: null }
      return goesOutByLeaving(play, id)
        ? { ...seated, standIns: [], wouldGoOut: true }
        : { ...seated, standIns }
    }
    const status = coming.includes(id) ? msg`In at the next deal` : msg`On the bench`
    return { ...aboutPerson(person), status, standIns: null }
  })
}

const peopleAtTable = memoizeByTable((table): PersonView<Text>[] => {
  const play = roundInPlay(table)
  const people = presentPeople(table).filter(({ id }) => belongsHere(table, id))
  const views = play
    ? peopleInRound(play, people)
    : people.map((each) => ({ ...aboutPerson(each), standIns: null }))
  return views.map((view) => ({ ...view, status: tableName(table.state.number ?? 0) }))
})

export function peopleOf(table: NightTable, app: AppContext): PersonView<Text>[] {
  const play = roundInPlay(table)
  if (!isSplit(table.night)) return play ? peopleInRound(play) : peopleOutOfRound(table)
  const seated = allTables(table).flatMap((each) => peopleAtTable(each, app))
  const byId = new Map(seated.map((view) => [view.id, view]))
  const tableless = (person: Person): PersonView<Text> => ({
    ...aboutPerson(person),
    status: getsATable(table, person.id) ? msg`In at the next deal` : msg`On the bench`,
    standIns: null,
  })
  return presentPeople(table).map((person) => byId.get(person.id) ?? tableless(person))
}
