import { personName, type Table } from '../../engine/table'
import type { Text } from '../../model/message'
import { shortList } from '../../model/short-list'

/** Names a few of these people, and counts the rest. */
export function fewNames(table: Table, people: string[]): Text {
  return shortList(people.map((id) => personName(table, id)))
}
