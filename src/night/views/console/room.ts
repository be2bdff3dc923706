import { msg, plural } from '@lingui/core/macro'
import { personName } from '../../../engine/table'
import type { Command } from '../../../model/connection/commands'
import type { Phone } from '../../../model/phones/state'
import { action, type Action, type HostAction } from '../../../model/screens/controls'
import type { Network, RoomView } from '../../../model/screens/host-view'
import { joinCode } from '../../../model/phones/join-code'
import { listOf, sentences, type Message, type Text } from '../../../model/text/message'
import { shortList } from '../../../model/text/short-list'
import type { Night } from '../../../model/night/state'
import { isExposed } from '../../devices/devices'
import {
  isShared,
  personOfPhone,
  phoneName,
  strandedPhones,
  undisputedPhones,
  waitingPhones,
} from '../../devices/phones'
import { slipsSentTo } from '../../sightings'
import type { NightTable } from '../../table'
import type { AppContext } from '../../world'
import { memoizeByRoom } from '../by-table'

function statusOf(table: NightTable, phone: Phone, connected: boolean): Message {
  const { room } = table.night
  if (phone.approved) return connected ? msg`Connected` : msg`Not connected just now`
  const code = joinCode(phone)
  if (isShared(phone))
    return msg`Shows the code ${code}, and would be passed round with everyone’s slips`
  const others = slipsSentTo(table, phone.key, phone.person).map((id) => personName(table, id))
  if (others.length > 0) {
    return msg`Shows the code ${code}, and has had the slip of ${{ names: listOf(others) }}`
  }
  if (phone.person === null) return msg`Shows the code ${code}, a new name`
  return room.phones.some((other) => other.approved && other.person === phone.person)
    ? msg`Shows the code ${code}, and would replace their other phone`
    : msg`Shows the code ${code}`
}

/** A deal made now would send those who are still waiting to the laptop, so it asks first. */
export function withWaitingPhonesWarning<Sent extends Command>(
  night: Night,
  offered: Action<Text, Sent>,
): Action<Text, Sent> {
  const waiting = waitingPhones(night)
  const deals = ['start-game', 'deal', 'playoff'].includes(offered.command.type)
  if (!deals || waiting.length === 0) return offered
  const names = shortList(waiting.map(phoneName))
  const phones = waiting.length
  const question = msg`${plural(phones, { one: '# phone is', other: '# phones are' })} still waiting to be let in: ${names}. Go on without waiting?`
  return { ...offered, confirm: sentences(question, offered.confirm), risky: true }
}

/** It names the phones, so that one which arrives meanwhile is not let in unseen. */
export function letEveryoneIn(phones: Phone[]): HostAction | null {
  if (phones.length < 2) return null
  const keys = phones.map(({ key }) => key)
  return action(msg`Let everyone in (${{ count: keys.length }})`, {
    type: 'approve-phones',
    phones: keys,
  })
}

function remoteStatus(table: NightTable, connected: string[]): Text | null {
  const { remote } = table.night.room
  if (remote === null) return null
  const person = personOfPhone(table.night, remote)
  return sentences(
    person
      ? msg`${{ name: personName(table, person) }}’s phone is the remote.`
      : msg`A phone with no seat is the remote.`,
    !connected.includes(remote) && msg`It is not connected just now.`,
  )
}

function offerRemote(night: Night): HostAction {
  const offer = action(msg`Pair my phone as a remote`, { type: 'offer-remote', shown: true })
  const confirm = msg`Parlour sees only one screen, so the room may see the code too. Show it anyway?`
  return isExposed(night) ? { ...offer, confirm } : offer
}

function newAddressNotice({ night }: NightTable, network: Network): Text | null {
  const names = strandedPhones(night, network).map(phoneName)
  return names.length > 0
    ? msg`Parlour has a new address. Still to scan the code again: ${{ names: shortList(names) }}.`
    : null
}

function listPhones(table: NightTable, { network }: AppContext): RoomView<Text>['phones'] {
  return table.night.room.phones.map((phone) => ({
    id: phone.key,
    name: phone.person ? personName(table, phone.person) : phoneName(phone),
    isShared: isShared(phone),
    approved: phone.approved,
    connected: network.connected.includes(phone.key),
    status: statusOf(table, phone, network.connected.includes(phone.key)),
  }))
}

const listAdmittedPhones = memoizeByRoom(listPhones)

export function roomView(table: NightTable, app: AppContext): RoomView<Text> {
  const [{ night }, { network }] = [table, app]
  const { adapters, address, url, problem, connected } = network
  // What is said of a phone that is waiting depends on the round.
  const phones = (waitingPhones(night).length > 0 ? listPhones : listAdmittedPhones)(table, app)
  return {
    adapters,
    address,
    url,
    problem: problem ?? newAddressNotice(table, network),
    on: night.room.on,
    phones,
    letEveryoneIn: letEveryoneIn(undisputedPhones(night)),
    remote: remoteStatus(table, connected),
    pairingCode: night.room.pairing?.code ?? null,
    offerRemote: offerRemote(night),
  }
}
