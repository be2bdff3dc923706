import { msg } from '@lingui/core/macro'
import { needRound } from '../../engine/context'
import { allTables, isAnyRoundOn, presentPeople } from '../../engine/table'
import type { Person, Table } from '../../engine/types'
import type { Sender } from '../../model/connection/commands'
import { readingOf } from '../../model/people/reading'
import { unique } from '../../model/util/lists'
import { refuse } from '../../model/connection/refusal'
import type { Phone, TurnedAway } from '../../model/phones/state'
import { lengthOf, nameKey, tidy } from '../../model/text/text'
import {
  isShared,
  personOfPhone,
  tableClaimedBy,
  tablesWithoutDevice,
  turnAway,
  undisputedPhones,
} from '../devices/phones'
import { checkedName } from '../names'
import { NOT_ON_OFFER, needOpenNight, type CommandTable, type Handlers } from './handler'
import { addPeople, MAX_PEOPLE } from './roster'
import { identifyHolder, reportLostSeat } from './seen-slips'

const MAX_WAITING = 100
const MAX_WORD_LENGTH = 40

function personNamed(table: Table, name: string): Person | undefined {
  return presentPeople(table).find((person) => nameKey(person.name) === nameKey(name))
}

function claimedBy(table: Table, { person, name }: Phone): Person | undefined {
  return presentPeople(table).find(({ id }) => id === person) ?? personNamed(table, name)
}

function unseat(table: CommandTable, phone: Phone, why: TurnedAway['why']): void {
  for (const each of allTables(table)) reportLostSeat(each, phone)
  turnAway(table.night, [phone], why)
}

/** The remote's owner may be playing, and could have a table's slips sent to a second phone. */
function approveShared({ night }: CommandTable, phone: Phone, from: Sender): void {
  if (typeof from === 'object' && isAnyRoundOn(night))
    refuse(msg`During a round, a shared device is let in at the laptop.`, 'wrong-screen')
  const earlier = night.room.phones.filter(
    ({ key, table }) => key !== phone.key && table === phone.table,
  )
  phone.approved = true
  turnAway(night, earlier, 'replaced')
}

function approve(table: CommandTable, phone: Phone, from: Sender): void {
  if (isShared(phone)) return approveShared(table, phone, from)
  const claimed = tableClaimedBy(table, phone)
  if (!claimedBy(table, phone)) addPeople(table, [phone.name])
  const owner = claimedBy(table, phone)
  const person = owner?.id ?? null
  if (owner && phone.language && !phone.approved) {
    owner.reading = { ...readingOf(owner), language: phone.language }
  }
  // A seat has one phone, so this cuts off any other.
  const others = table.night.room.phones.filter(
    (other) => other.key !== phone.key && other.approved && other.person === person,
  )
  for (const other of others) unseat(table, other, 'replaced')
  Object.assign(phone, { person, approved: true })
  if (person) for (const each of allTables(table)) identifyHolder(each, phone.key, person)
  if (claimed && typeof from === 'object') phone.letInByRemote = claimed.stepVersion
}

function addRequest(
  { night: { room, stage }, newId, world }: CommandTable,
  from: Sender,
  asks: Pick<Phone, 'name' | 'person' | 'language' | 'table'>,
): void {
  if (typeof from !== 'object' || !room.on || stage === 'ended')
    refuse(msg`Phones are switched off.`)
  if (room.phones.some(({ key }) => key === from.phone)) refuse(msg`This phone has asked already.`)
  if (room.phones.filter((phone) => !phone.approved).length >= MAX_WAITING) {
    refuse(msg`Too many phones are waiting. Ask the host to clear the list.`)
  }
  room.turnedAway = room.turnedAway.filter(({ key }) => key !== from.phone)
  room.phones.push({
    key: from.phone,
    salt: newId(),
    joinUrl: world.network.url,
    approved: false,
    ...asks,
  })
}

function ownerOfPhone({ night }: CommandTable, from: Sender): Person | undefined {
  const id = typeof from === 'object' && personOfPhone(night, from.phone)
  return night.people.find((person) => person.id === id)
}

/** Two or three, or none to take them back. */
function checkedWords(typed: string[]): string[] {
  const words = typed.map(tidy).filter((word) => nameKey(word) !== '')
  if (words.length === 1) refuse(msg`Type two or three words, one in each box.`)
  if (unique(words.map(nameKey)).length < words.length) refuse(msg`Two of those are the same word.`)
  if (words.some((word) => lengthOf(word) > MAX_WORD_LENGTH))
    refuse(msg`Keep each word to ${{ limit: MAX_WORD_LENGTH }} characters.`)
  return words
}

export const phoneHandlers = {
  'set-phones'({ night, world }, { on, address }) {
    needOpenNight(night)
    night.room.on = on
    night.room.switchedAt = world.date
    night.room.address = address
    if (!on) Object.assign(night.room, { remote: null, pairing: null })
  },

  join(table, { name: typed, language }, from) {
    const name = checkedName(typed)
    const person = personNamed(table, name)
    addRequest(table, from, { name: person?.name ?? name, person: person?.id ?? null, language })
  },

  'join-as-table'(table, { table: wanted }, from) {
    const free = tablesWithoutDevice(table.night, table.world.network)
    const number = wanted ?? free[0] ?? refuse(msg`Every table has a shared device.`)
    if (!free.includes(number)) refuse(NOT_ON_OFFER)
    addRequest(table, from, { name: '', person: null, table: number })
  },

  'approve-phone'(table, { phone: key }, from) {
    const phone = table.night.room.phones.find((each) => each.key === key)
    approve(table, phone ?? refuse(msg`That phone is gone.`), from)
  },

  'approve-phones'(table, { phones: keys }, from) {
    for (const phone of undisputedPhones(table.night).filter(({ key }) => keys.includes(key))) {
      // A name that there is no room for goes on waiting, and the rest still get in.
      const fits = claimedBy(table, phone) || presentPeople(table).length < MAX_PEOPLE
      if (fits) approve(table, phone, from)
    }
  },

  'drop-phone'(table, { phone: key }) {
    const phone = table.night.room.phones.find((each) => each.key === key)
    if (phone) unseat(table, phone, phone.approved ? 'dropped' : 'refused')
  },

  withdraw(table, _command, from) {
    const { room } = table.night
    const phone = room.phones.find(({ key }) => typeof from === 'object' && key === from.phone)
    if (!phone) return
    reportLostSeat(table, phone)
    // They were typed by someone who says that the seat is not theirs.
    delete ownerOfPhone(table, from)?.words
    room.phones.splice(room.phones.indexOf(phone), 1)
  },

  'set-words'(table, { words }, from) {
    const person = ownerOfPhone(table, from) ?? refuse(msg`This phone has no seat.`)
    person.words = checkedWords(words)
  },

  'use-laptop'(table) {
    needRound(table)
    table.state.laptop.replacesPhones = true
  },
} satisfies Partial<Handlers>
