import type { Answer } from '../../model/archive'
import { nameKey, searchKey } from '../../model/text'
import { knownPeople } from './people'
import type { HistoryStore } from './store'

export interface GroupName {
  group: string
  name: string
}

export function binContents(history: HistoryStore): Answer<'bin'> {
  return {
    nights: history.all(
      'SELECT id, started_at AS startedAt, day FROM nights WHERE deleted = 1 ORDER BY started_at DESC',
    ),
    people: history.all(`SELECT id, name FROM people WHERE state = 'deleted' ORDER BY name`),
  }
}

export function setNightDeleted(history: HistoryStore, id: string, deleted: boolean): void {
  history.run('UPDATE nights SET deleted = ? WHERE id = ?', Number(deleted), id)
}

export function setPersonDeleted(history: HistoryStore, id: string, deleted: boolean): void {
  history.run(
    `UPDATE people SET state = ? WHERE id = ? AND state IN ('here', 'deleted')`,
    deleted ? 'deleted' : 'here',
    id,
  )
}

function differOnlyByAccents(one: string, other: string): boolean {
  return searchKey(one) === searchKey(other) && nameKey(one) !== nameKey(other)
}

/**
 * Every name that the people in the bin have had. Censoring ignores accents, so a deleted “Zoe” is
 * left out while the group still has a “Zoë”.
 */
export function deletedNames(history: HistoryStore): GroupName[] {
  const names = history.all<GroupName>(
    `SELECT "group", name FROM people WHERE state = 'deleted' UNION
     SELECT "group", former_names.name FROM former_names JOIN people ON id = person
     WHERE state = 'deleted'`,
  )
  const members = names.length > 0 ? knownPeople(history) : []
  return names.filter(
    ({ group, name }) =>
      !members.some((member) => member.group === group && differOnlyByAccents(member.name, name)),
  )
}

export function namesInGroup(names: GroupName[], group: string): string[] {
  return names.filter((each) => each.group === group).map(({ name }) => name)
}
