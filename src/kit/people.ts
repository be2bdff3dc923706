import { msg } from '@lingui/core/macro'
import type { Overlay, Person, Table, Text } from '../engine/types'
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

export function vetoMarker(): Overlay {
  return { notes: [msg`✋ Veto: any time, no reason, never counted`] }
}

export function swapOnRequest(): Overlay {
  return { notes: [msg`Any role or prompt is swapped on request`] }
}
