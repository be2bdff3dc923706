import { msg } from '@lingui/core/macro'
import { avatarSchema } from '../../model/people/avatar-schema'
import type { Named, Player } from '../../model/people/person'
import { nameKey, unusedName } from '../../model/text/text'
import { readingSchema } from '../../model/text/text-schemas'
import type { HistoryStore } from './store'

/** Shown in place of a deleted or erased name. */
export const FORMER_PLAYER = msg`Former player`

/** The columns that hold what a person has chosen for themselves. */
export const CHOSEN_COLUMNS = ['avatar', 'reading'] as const

export interface KnownPerson extends Player {
  group: string
}

interface StoredPerson extends KnownPerson {
  state: 'here' | 'deleted' | 'erased' | 'merged'
  mergedInto: string | null
}

type ChosenJson = Record<(typeof CHOSEN_COLUMNS)[number], string | null>

function withChoices<Row extends ChosenJson>({
  avatar,
  reading,
  ...person
}: Row): Omit<Row, keyof ChosenJson> & Pick<Player, keyof ChosenJson> {
  return {
    ...person,
    avatar: avatar ? avatarSchema.parse(JSON.parse(avatar)) : undefined,
    reading: reading ? readingSchema.parse(JSON.parse(reading)) : undefined,
  }
}

/** Everyone in every group who has not been deleted, erased or merged. */
export function knownPeople(history: HistoryStore): KnownPerson[] {
  const sql = `SELECT id, name, "group", avatar, reading FROM people
    WHERE state = 'here' ORDER BY name COLLATE NOCASE`
  return history.all<Named & ChosenJson & { group: string }>(sql).map(withChoices)
}

/** Deleted people too, since they can be brought back. */
export function everyone(history: HistoryStore): Player[] {
  return history
    .all<Named & ChosenJson>('SELECT id, name, avatar, reading FROM people')
    .map(withChoices)
}

const ATTENDEES = 'FROM attendance JOIN people ON id = person WHERE night = ?'

export function attendeesOf(history: HistoryStore, night: string): Player[] {
  const sql = `SELECT id, name, avatar, reading ${ATTENDEES} ORDER BY position`
  return history.all<Named & ChosenJson>(sql, night).map(withChoices)
}

/** Leaves out people who have been deleted. */
export function attendeeNames(history: HistoryStore, night: string): string[] {
  return history.column(`SELECT name ${ATTENDEES} AND state = 'here' ORDER BY position`, night)
}

/** The ids of those at a night who have since been deleted or erased. */
export function formerAttendees(history: HistoryStore, night: string): string[] {
  return history.column(`SELECT id ${ATTENDEES} AND state IN ('deleted', 'erased')`, night)
}

export function nightsAttended(history: HistoryStore, person: string): string[] {
  return history.column('SELECT night FROM attendance WHERE person = ?', person)
}

export function storedPerson(history: HistoryStore, id: string): StoredPerson | undefined {
  const sql = 'SELECT id, name, "group", state, merged_into AS mergedInto FROM people WHERE id = ?'
  return history.all<StoredPerson>(sql, id)[0]
}

/** Another person of the group who has that name. */
export function namesakeOf(
  history: HistoryStore,
  group: string,
  { id, name }: Named,
): Named | undefined {
  return knownPeople(history).find(
    (other) => other.group === group && other.id !== id && nameKey(other.name) === nameKey(name),
  )
}

/** The old name is kept, because clues may use it and an erasure must find them. */
export function renamePerson(history: HistoryStore, { id, name }: Named): void {
  history.run(
    `INSERT OR IGNORE INTO former_names
     SELECT id, name FROM people WHERE id = ? AND name != ? AND state IN ('here', 'deleted')`,
    id,
    name,
  )
  history.run('UPDATE people SET name = ? WHERE id = ?', name, id)
}

export function addNumberToName(history: HistoryStore, { id, name }: Named): void {
  const taken = knownPeople(history).map((person) => person.name)
  renamePerson(history, { id, name: unusedName(name, taken) })
}

/** Stores a night's people under that night's names. An absent person with one of them gets a number. */
export function enrol(history: HistoryStore, group: string, people: Player[]): void {
  const changed = people.filter(({ id, name }) => {
    const stored = storedPerson(history, id)
    return stored?.name !== name || stored.state !== 'here'
  })
  for (const { id, name } of changed) {
    renamePerson(history, { id, name })
    history.run(
      `INSERT INTO people (id, "group", name) VALUES (?, ?, ?)
       ON CONFLICT DO UPDATE SET state = 'here', merged_into = NULL`,
      id,
      group,
      name,
    )
  }
  for (const column of CHOSEN_COLUMNS) {
    const sql = `UPDATE people SET ${column} = @json WHERE id = @id AND ${column} IS NOT @json`
    for (const person of people.filter((each) => each[column])) {
      history.run(sql, { id: person.id, json: JSON.stringify(person[column]) })
    }
  }
  for (const person of changed) {
    const namesake = namesakeOf(history, group, person)
    if (namesake && !people.some(({ id }) => id === namesake.id)) addNumberToName(history, namesake)
  }
}

/** Those of tonight's people whom the history knows by another id, each with that id. */
export function otherIds(
  history: HistoryStore,
  group: string,
  people: Named[],
): [string, string][] {
  const taken = new Set(people.map(({ id }) => id))
  return people.flatMap((person): [string, string][] => {
    const stored = storedPerson(history, person.id)
    const other = stored ? stored.mergedInto : namesakeOf(history, group, person)?.id
    if (!other || taken.has(other) || !storedPerson(history, other)) return []
    taken.add(other)
    return [[person.id, other]]
  })
}
