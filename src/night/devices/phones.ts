import { msg } from '@lingui/core/macro'
import { currentStep } from '../../engine/context'
import type { PrivateTask } from '../../engine/scene'
import { personName } from '../../engine/table'
import { waitingTasks } from '../../engine/tasks'
import type { Play, Table, Text } from '../../engine/types'
import { MAX_TABLES, tableName } from '../../model/game/tables'
import type { Phone, TurnedAway } from '../../model/phones/state'
import type { Network } from '../../model/screens/host-view'
import type { Night, TableState } from '../../model/night/state'
import { nameKey } from '../../model/text/text'
import { range } from '../../model/util/lists'

const MAX_REMEMBERED = 100

function admittedPhones({ room }: Night): Phone[] {
  return room.on ? room.phones.filter((phone) => phone.approved) : []
}

export function admittedPhone({ room }: Night, key: string): Phone | undefined {
  return room.on ? room.phones.find((phone) => phone.approved && phone.key === key) : undefined
}

export function hasPhone({ room }: Night, person: string): boolean {
  return room.on && room.phones.some((phone) => phone.approved && phone.person === person)
}

export function personOfPhone(night: Night, key: string): string | null {
  return admittedPhone(night, key)?.person ?? null
}

export function isShared({ table }: Phone): boolean {
  return table !== undefined
}

/** With only one table, that is the first table's device. */
export function sharedDeviceAt(
  night: Night,
  { number }: Pick<TableState, 'number'>,
): Phone | undefined {
  return admittedPhones(night).find(({ table }) => table === (number ?? 0))
}

/**
 * The tables that a new device could serve. During a game, those of its tables that have none connected, so
 * that a dead one is replaced. Otherwise the first that has none at all.
 */
export function tablesWithoutDevice({ room, game }: Night, { connected }: Network): number[] {
  const devicesOf = (number: number): Phone[] => room.phones.filter(({ table }) => table === number)
  const isDead = ({ approved, key }: Phone): boolean => approved && !connected.includes(key)
  const inPlay = range(game?.status === 'playing' ? (game.split?.tables.length ?? 1) : 0)
  const wanting = inPlay.filter((number) => devicesOf(number).every(isDead))
  const unused = range(MAX_TABLES).filter((number) => devicesOf(number).length === 0)
  return wanting.length > 0 ? wanting : unused.slice(0, 1)
}

export function phoneName({ table, name }: Phone): Text {
  return table === undefined ? name : msg`${{ table: tableName(table) }} (shared device)`
}

/** The devices on which a table's round is being played. */
export function playingPhones(night: Night, table: TableState): Phone[] {
  const seats = table.round?.seats ?? []
  const shared = table.round && sharedDeviceAt(night, table)
  return admittedPhones(night).filter(
    (phone) => phone === shared || (phone.person !== null && seats.includes(phone.person)),
  )
}

/** Seated phones that joined at an address which Parlour no longer has. They have to join again. */
export function strandedPhones(night: Night, { url }: Network): Phone[] {
  return url === null ? [] : admittedPhones(night).filter(({ joinUrl }) => joinUrl !== url)
}

export function phoneTasks(play: Play): PrivateTask[] {
  return play.round.pause ? [] : waitingTasks(play)
}

export function turnAway({ room }: Night, phones: Phone[], why: TurnedAway['why']): void {
  room.phones = room.phones.filter(({ key }) => !phones.some((phone) => phone.key === key))
  const reasons = phones.map(({ key, language }) => ({ key, why, language }))
  room.turnedAway = [...room.turnedAway, ...reasons].slice(-MAX_REMEMBERED)
}

export function holdsRemote({ room }: Night, key: string): boolean {
  return room.on && room.remote === key
}

export function waitingPhones({ room }: Night): Phone[] {
  return room.on ? room.phones.filter((phone) => !phone.approved) : []
}

/**
 * The waiting phones whose seat, or new name, no other phone at the same address claims. A shared device is
 * never among them: it is sent other people's slips, so the host lets each in by itself.
 */
export function undisputedPhones(night: Night): Phone[] {
  const isRival = (phone: Phone, other: Phone): boolean =>
    other !== phone &&
    other.joinUrl === phone.joinUrl &&
    (nameKey(other.name) === nameKey(phone.name) ||
      (phone.person !== null && other.person === phone.person))
  return waitingPhones(night).filter(
    (phone) => !isShared(phone) && !night.room.phones.some((other) => isRival(phone, other)),
  )
}

/** Whether the step at hand is answered in front of everyone, and so can be from the remote. */
export function isOpenToRemote(play: Play): boolean {
  return !currentStep(play).isAnsweredInSecret?.(play)
}

/** The table at which a phone would be sent a seat's slip as soon as it is let in, if there is one. */
export function tableClaimedBy(table: Table, { person, name }: Phone): TableState | undefined {
  const isClaimed = (id: string): boolean =>
    id === person || nameKey(personName(table, id)) === nameKey(name)
  return table.night.tables.find(
    ({ round }) => round && !round.result && round.seats.some(isClaimed),
  )
}
