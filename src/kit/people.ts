import type { Table } from '../engine/types'
import type { Person } from '../model/people/person'
import type { Text } from '../model/text/message'
import type { Choice } from '../model/game/question'
import { personAvatar, personName } from '../engine/table'
import type { Row } from '../model/screens/display-view'

/** For a side action that asks about people, who may have no seat in this round. */
export function personChoices(people: readonly Person[]): Choice<Text>[] {
  return people.map(({ id, name, avatar }) => ({ id, label: name, avatar }))
}

/** A panel's row with someone's face and name. */
export function personRow(table: Table, id: string): Row<Text> {
  return { text: personName(table, id), avatar: personAvatar(table, id) }
}
