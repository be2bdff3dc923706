import { msg } from '@lingui/core/macro'
import { fewNames, atOtherTables } from '../../../engine/table'
import { personRow } from '../../../kit/people'
import type { Phone } from '../../../model/phones/state'
import type { Network } from '../../../model/screens/host-view'
import type { Text } from '../../../model/text/message'
import { shortList } from '../../../model/text/short-list'
import { phoneName, playingPhones, strandedPhones } from '../../devices/phones'
import { isOverview, type NightTable } from '../../table'
import { poster, type Picture } from './picture'

// What the room is told about its phones and their network.

function ownersOf(phones: Phone[]): string[] {
  return phones.flatMap(({ person }) => person ?? [])
}

function hasPhones({ night: { room, stage } }: NightTable): boolean {
  return room.on && room.phones.length > 0 && stage !== 'ended'
}

export function lostNetworkCall(table: NightTable, network: Network): Text | null {
  return network.problem && hasPhones(table)
    ? msg`The laptop has lost the network. Keep your phone’s page open.`
    : null
}

export function phoneNotes(table: NightTable, network: Network): Text[] {
  const { room } = table.night
  if (!hasPhones(table)) return []
  const stranded = strandedPhones(table.night, network)
  // The remote's owner may be playing, so it cannot send a slip to a new phone unseen.
  const letIn = room.phones.filter(
    ({ letInByRemote, person }) =>
      letInByRemote === table.state.stepVersion && !atOtherTables(table).has(person ?? ''),
  )
  const address = network.url?.replace('http://', '') ?? ''
  return [
    ...(stranded.length > 0
      ? [msg`Join again at ${address}: ${{ names: shortList(stranded.map(phoneName)) }}`]
      : []),
    ...(letIn.length > 0
      ? [msg`A new phone for ${{ names: fewNames(table, ownersOf(letIn)) }}`]
      : []),
  ]
}

/** A round has no room for the code, so after a change of address it fills the display for as long as the pause lasts. */
export function rejoinPicture(table: NightTable, network: Network): Picture | null {
  const { night } = table
  const paused = (isOverview(table) ? night.tables : [table.state]).filter(
    ({ round }) => round?.pause,
  )
  const stranded = paused.length > 0 ? strandedPhones(night, network) : []
  const playing = paused.flatMap((each) => playingPhones(night, each))
  if (table.state.number !== null || !playing.some((phone) => stranded.includes(phone))) return null
  const rows = ownersOf(stranded).map((id) => personRow(table, id))
  return poster({
    headline: msg`Scan again`,
    say: msg`Parlour has a new address. Scan the code, and pick your name.`,
    panels: [{ title: msg`Scan again`, style: 'chips', rows }],
    moment: { kind: 'lobby' },
  })
}
