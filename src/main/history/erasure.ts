import { english } from '../../locales'
import type { Named } from '../../model/archive'
import { unique } from '../../model/lists'
import { nameKey, searchKey } from '../../model/text'
import { FIRST_GROUP } from '../../night/new-night'
import { runAtOnce, type Steps } from '../steps'
import { attendeesOf, nightsAttended } from './attendance'
import { deletedNames, namesInGroup, type GroupName } from './bin'
import { censor, censoredGame } from './censor'
import { saveWords, storedGames } from './games'
import { CHOSEN_COLUMNS, FORMER_PLAYER, storedPerson } from './people'
import type { HistoryStore } from './store'

export interface ErasureTargets {
  nights: string[]
  people: string[]
  names: GroupName[]
}

function isAmong(names: GroupName[], { group, name }: GroupName): boolean {
  const key = nameKey(searchKey(name))
  return names.some((other) => other.group === group && nameKey(searchKey(other.name)) === key)
}

/** Every name that each person has had. */
function allNames(history: HistoryStore): (Named & GroupName)[] {
  return history.all(
    `SELECT id, "group", name FROM people WHERE state IN ('here', 'deleted') UNION
     SELECT id, "group", former_names.name FROM former_names JOIN people ON id = person`,
  )
}

/** The ids of the people in a state, and of everyone who was merged into them. */
function idsInState(history: HistoryStore, state: 'deleted' | 'erased'): string[] {
  return history.column(
    `SELECT id FROM people
     WHERE state = @state OR merged_into IN (SELECT id FROM people WHERE state = @state)`,
    { state },
  )
}

export function targetsInBin(history: HistoryStore): ErasureTargets {
  return {
    nights: history.column('SELECT id FROM nights WHERE deleted = 1'),
    people: idsInState(history, 'deleted'),
    names: deletedNames(history),
  }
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
  const namesakes = known.filter((person) => isAmong(targets.names, person) && !stays(person.id))
  const people = unique([...targets.people, ...namesakes.map(({ id }) => id)])
  const inUse = allNames(history).filter(({ id }) => stays(id))
  const names = known.filter(
    (person) => people.includes(person.id) && !isAmong([...inUse, ...targets.names], person),
  )
  return { ...targets, people, names: [...targets.names, ...names] }
}

function* eraseFromCluesAndTitles(history: HistoryStore, group: string, names: string[]): Steps {
  // An older backup's nights have no titles.
  const nights = history.all<{ id: string; title?: string }>(
    'SELECT * FROM nights WHERE "group" = ?',
    group,
  )
  const [clean, cleanKey] = [censor(names), censor(names.map(searchKey))]
  for (const { id, title } of nights) {
    yield
    if (title) history.run('UPDATE nights SET title = ? WHERE id = ?', clean(title), id)
    const searchable = history.column('SELECT searchable FROM games WHERE night = ?', id)
    if (searchable.every((words) => cleanKey(words) === words)) continue
    for (const game of storedGames(history, id)) saveWords(history, censoredGame(game, clean))
  }
}

function erasePerson(history: HistoryStore, id: string): void {
  history.run('DELETE FROM former_names WHERE person = ?', id)
  history.run(
    `UPDATE people SET name = ?, state = 'erased' WHERE id = ? AND state != 'merged'`,
    english.text(FORMER_PLAYER),
    id,
  )
  // A backup is cleaned in its own format, which may be older than these columns.
  const columns = history.column(`SELECT name FROM pragma_table_info('people')`)
  for (const column of CHOSEN_COLUMNS.filter((each) => columns.includes(each))) {
    history.run(`UPDATE people SET ${column} = NULL WHERE id = ?`, id)
  }
}

/** People who came on no other night go with it. */
function eraseNight(history: HistoryStore, night: string): void {
  const attendees = attendeesOf(history, night)
  history.run('DELETE FROM nights WHERE id = ?', night)
  for (const { id } of attendees) {
    if (nightsAttended(history, id).length > 0) continue
    history.run(`DELETE FROM people WHERE id = ? AND state != 'erased'`, id)
  }
}

/** The file still holds traces of what this removes, until it is rebuilt. */
export function* eraseRows(history: HistoryStore, targets: ErasureTargets): Steps {
  for (const group of new Set(targets.names.map((each) => each.group))) {
    yield* eraseFromCluesAndTitles(history, group, namesInGroup(targets.names, group))
  }
  // After a merge, even one that a restore undid, the name may be another person's former name.
  for (const { id, name } of allNames(history).filter((each) => isAmong(targets.names, each))) {
    history.run('DELETE FROM former_names WHERE person = ? AND name = ?', id, name)
  }
  for (const id of targets.people) erasePerson(history, id)
  for (const id of targets.nights) {
    yield
    eraseNight(history, id)
  }
}

export function eraseFrom(history: HistoryStore, targets: ErasureTargets): void {
  history.inTransaction(() => runAtOnce(eraseRows(history, targets)))
  history.compact()
}

/** A backup that was kept elsewhere has missed later erasures, and must not bring those people back. */
export function repeatErasures(history: HistoryStore, backup: HistoryStore): void {
  const people = idsInState(history, 'erased')
  const names = allNames(backup).filter(({ id }) => people.includes(id))
  if (names.length > 0) eraseFrom(backup, { nights: [], people, names })
  // Once restored, this backup must know whom to erase from the next one that is brought in.
  backup.inTransaction(() => {
    for (const id of people) {
      backup.run(
        `INSERT OR IGNORE INTO people (id, "group", name, state) VALUES (?, ?, ?, 'erased')`,
        id,
        FIRST_GROUP,
        english.text(FORMER_PLAYER),
      )
    }
  })
}
