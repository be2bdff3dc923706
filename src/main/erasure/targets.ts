import type { Named } from '../../model/people/person'
import { unique } from '../../model/util/lists'
import { nameKey } from '../../model/text/text'
import { allNightIds } from '../history/nights'
import { knownPeople, storedPerson } from '../history/people'
import type { HistoryStore } from '../history/store'

/** One of the names that a person has had. */
export interface PastName extends Named {
  group: string
}

export interface ErasureTargets {
  nights: string[]
  people: string[]
  /** Those of the people, and of the guests who go with the nights. */
  names: PastName[]
}

export function allNames(history: HistoryStore): PastName[] {
  return history.all(
    `SELECT id, "group", name FROM people WHERE state IN ('here', 'deleted') UNION
     SELECT id, "group", former_names.name FROM former_names JOIN people ON id = person`,
  )
}

export function isAmong(names: PastName[], { group, name }: PastName): boolean {
  return names.some((other) => other.group === group && nameKey(other.name) === nameKey(name))
}

/** The ids of the people in a state, and of everyone who was merged into them. */
export function idsInState(history: HistoryStore, state: 'deleted' | 'erased'): string[] {
  return history.column(
    `SELECT id FROM people
     WHERE state = @state OR merged_into IN (SELECT id FROM people WHERE state = @state)`,
    { state },
  )
}

/** The people who came on those nights and on no other. */
function guestsOf(history: HistoryStore, nights: string[]): string[] {
  return history.column(
    `SELECT person FROM attendance GROUP BY person
     HAVING min(night IN (SELECT value FROM json_each(?)))`,
    JSON.stringify(nights),
  )
}

/** `staying` are on tonight's list, and so stay even if their other nights go. */
function targetsIn(
  history: HistoryStore,
  nights: string[],
  people: string[],
  staying: string[],
): ErasureTargets {
  const guests = guestsOf(history, nights).filter((id) => !staying.includes(id))
  const names = allNames(history).filter(({ id }) => people.includes(id) || guests.includes(id))
  return { nights, people, names }
}

export function targetsInBin(history: HistoryStore, staying: string[]): ErasureTargets {
  const nights = history.column('SELECT id FROM nights WHERE deleted = 1 ORDER BY started_at DESC')
  return targetsIn(history, nights, idsInState(history, 'deleted'), staying)
}

/** What has been erased from the history, and a backup that was kept elsewhere still holds. */
export function targetsMissedBy(backup: HistoryStore, history: HistoryStore): ErasureTargets {
  const erasedNights = new Set(history.column('SELECT id FROM erased_nights'))
  const named = new Set(allNames(backup).map(({ id }) => id))
  return targetsIn(
    backup,
    allNightIds(backup).filter((id) => erasedNights.has(id)),
    idsInState(history, 'erased').filter((id) => named.has(id)),
    knownPeople(history).map(({ id }) => id),
  )
}

/** A backup may know the same people by other ids, and by names that the history has forgotten. */
export function withAliases(
  targets: ErasureTargets,
  history: HistoryStore,
  backup: HistoryStore,
): ErasureTargets {
  const stays = (id: string): boolean =>
    storedPerson(history, storedPerson(history, id)?.mergedInto ?? id)?.state === 'here'
  const known = allNames(backup)
  const erasedNames = targets.names.filter(({ id }) => targets.people.includes(id))
  const namesakes = known.filter((person) => isAmong(erasedNames, person) && !stays(person.id))
  const people = unique([...targets.people, ...namesakes.map(({ id }) => id)])
  const isNew = ({ id, name }: PastName): boolean =>
    !targets.names.some((other) => other.id === id && other.name === name)
  const names = known.filter((person) => people.includes(person.id) && isNew(person))
  return { ...targets, people, names: [...targets.names, ...names] }
}
