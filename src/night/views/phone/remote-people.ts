import { msg } from '@lingui/core/macro'
import { roundsInPlay } from '../../../engine/context'
import { goesOutByLeaving } from '../../../engine/leaving'
import { isStillIn } from '../../../engine/seats'
import { personName, presentPeople } from '../../../engine/table'
import type { Phone } from '../../../model/phones/state'
import type { Network } from '../../../model/screens/host-view'
import { joinCode } from '../../../model/phones/join-code'
import { listOf, sentences, type Text } from '../../../model/text/message'
import type { JoinRequest, PhoneAction, RemoteView } from '../../../model/phones/view'
import { shortList } from '../../../model/text/short-list'
import { standInsFor } from '../../commands/stand-in'
import {
  hasPhone,
  phoneName,
  tableClaimedBy,
  undisputedPhones,
  waitingPhones,
} from '../../devices/phones'
import { slipsSentTo } from '../../sightings'
import type { NightTable } from '../../table'
import { offeredTo } from '../actions'
import { letEveryoneIn } from '../console/room'

// What the remote is told of who is here, and of their phones.

const MAX_STAND_INS = 3

/** What the host must know before these phones are let in, if anything. */
function warningAbout(table: NightTable, phones: Phone[]): Text | undefined {
  const playing = phones.filter((phone) => tableClaimedBy(table, phone))
  const lines = phones.flatMap(({ key, person, name }) => {
    const others = slipsSentTo(table, key, person).map((id) => personName(table, id))
    return others.length > 0
      ? msg`The phone that asks as ${name} has had the slip of ${{ names: listOf(others) }}.`
      : []
  })
  if (playing.length > 0) {
    const names = shortList(playing.map(({ name }) => name))
    lines.push(
      msg`This sends a slip of this round to whoever holds that phone. Check the code with ${names} in person.`,
    )
  }
  return lines.length > 0 ? sentences(...lines) : undefined
}

function joinRequest(table: NightTable, phone: Phone): JoinRequest<Text> {
  const [{ key }, name] = [phone, phoneName(phone)]
  const replaces = phone.person !== null && hasPhone(table.night, phone.person)
  const warning = warningAbout(table, [phone])
  return {
    name,
    letIn: {
      label: msg`Let ${name} in (code ${{ code: joinCode(phone) }})`,
      command: { type: 'approve-phone', phone: key },
      confirm: replaces
        ? sentences(msg`It would replace ${name}’s other phone.`, warning)
        : warning,
    },
    refuse: { label: msg`Refuse`, command: { type: 'drop-phone', phone: key } },
  }
}

function letAllIn(table: NightTable): PhoneAction<Text> | null {
  const phones = undisputedPhones(table.night)
  const action = letEveryoneIn(phones)
  const [offered] = offeredTo('remote', action ? [action] : [])
  return offered ? { ...offered, confirm: warningAbout(table, phones) } : null
}

export function remotePeople(
  table: NightTable,
  { connected, url }: Network,
): Pick<RemoteView<Text>, 'requests' | 'letEveryoneIn' | 'people' | 'standIns' | 'address'> {
  const { night } = table
  const unsettled = roundsInPlay(table).filter(({ round }) => !round.result)
  const [first] = unsettled
  return {
    requests: waitingPhones(night).map((phone) => joinRequest(table, phone)),
    letEveryoneIn: letAllIn(table),
    people: presentPeople(table).map(({ id, name }) => {
      const phone = night.room.phones.find(({ approved, person }) => approved && person === id)
      return {
        id,
        name,
        isPlaying: unsettled.some((play) => isStillIn(play, id)),
        wouldGoOut: unsettled.some((play) => goesOutByLeaving(play, id)),
        phone: phone?.key ?? null,
        isConnected: phone !== undefined && connected.includes(phone.key),
      }
    }),
    standIns: (first ? standInsFor(first) : [])
      .slice(0, MAX_STAND_INS)
      .map(({ id, name }) => ({ id, name })),
    address: url,
  }
}
