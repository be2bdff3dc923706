import { msg, plural } from '@lingui/core/macro'
import { roundInPlay } from '../../engine/context'
import { calledOn } from '../../engine/moves'
import { personAt } from '../../engine/seats'
import { fewNames, hasSharedDevice, personName } from '../../engine/table'
import { anyOf, sentences, type Message, type Text } from '../../model/text/message'
import { isUnattended } from '../devices/devices'
import { isHandsFree } from '../devices/laptop'
import { pendingActionOf, type PendingAction } from '../pending-action'
import { isOverview, type NightTable } from '../table'
import type { AppContext } from '../world'

const holds: Record<Extract<PendingAction, { kind: 'held' }>['by'], Message> = {
  pause: msg`Paused, until somebody goes on.`,
  blank: msg`Waiting until the display is unblanked.`,
  laptop: msg`Waiting for whoever has the laptop.`,
  'absent-laptop': msg`Waiting for the laptop. Open this table on the console.`,
  device: msg`Waiting for whoever has the device.`,
  host: msg`Waiting for the host.`,
}

export const WAITING_FOR_TABLES = msg`Waiting for the other tables.`

export function isOverdue({ state }: NightTable, { overdue }: AppContext): boolean {
  return overdue[state.number ?? 0] === state.stepVersion
}

/** Those of them who have a phone that is not connected. */
function awayAmong({ night }: NightTable, { network }: AppContext, people: string[]): string[] {
  const away = night.room.phones.filter(
    ({ key, approved }) => approved && !network.connected.includes(key),
  )
  return people.filter((id) => away.some(({ person }) => person === id))
}

/** The game does not wait for whoever is against the clock, but they need their phone all the same. */
function againstTheClock(table: NightTable): string[] {
  const play = roundInPlay(table)
  return play ? calledOn(play).map((seat) => personAt(play, seat)) : []
}

function notConnected(table: NightTable, away: string[]): Text | null {
  if (away.length === 0) return null
  const names = fewNames(table, away)
  return msg`${plural({ count: away.length }, { one: 'A phone is', other: 'Phones are' })} not connected: ${names}.`
}

function peopleAwaited(
  table: NightTable,
  app: AppContext,
  { people, anyOne, inPrivate }: Extract<PendingAction, { kind: 'people' }>,
): Text {
  const phoneless = people.filter((id) => !table.isRemote(id))
  const fallsToHost = anyOne ? phoneless.length === people.length : phoneless.length > 0
  const names =
    anyOne && people.length <= 3
      ? anyOf(people.map((id) => personName(table, id)))
      : fewNames(table, people)
  // How quickly someone answers in private could be a tell, so nobody is named until it drags.
  const isNamed = !inPrivate || isOverdue(table, app)
  return sentences(
    isNamed ? msg`Waiting for ${names}.` : msg`Waiting for the players.`,
    fallsToHost &&
      !hasSharedDevice(table) &&
      msg`The host does it for ${{ names: fewNames(table, phoneless) }}.`,
    notConnected(table, awayAmong(table, app, people)),
  )
}

/** What the game cannot go on without. A host who presses through every step is not told. */
export function waitingFor(table: NightTable, app: AppContext): Text | null {
  if (!isUnattended(table.night) || isOverview(table)) return null
  const onDevice =
    table.state.round && hasSharedDevice(table) && msg`Waiting for a press on the table’s device.`
  const pending = pendingActionOf(table)
  if (!pending) return notConnected(table, awayAmong(table, app, againstTheClock(table)))
  if (pending.kind === 'people') return peopleAwaited(table, app, pending)
  if (pending.kind === 'held') return (pending.by === 'host' && onDevice) || holds[pending.by]
  if (isHandsFree(table)) return msg`This goes on by itself in a moment.`
  return onDevice || holds.host
}

/**
 * A locked phone can give no cue, so the display calls its owner. An open move is called at once, unless a host
 * at the laptop is there to make it. One in private is called only when it drags, since speed could be a tell.
 */
export function callOnRoom(table: NightTable, app: AppContext): Text | null {
  const { night } = table
  const drags = isOverdue(table, app)
  if (!drags && !isUnattended(night)) return null
  const pending: PendingAction = pendingActionOf(table) ?? {
    kind: 'people',
    people: againstTheClock(table),
  }
  if (pending.kind !== 'people') return null

  const isCalled = pending.inPrivate ? drags : isUnattended(night)
  const away = isCalled ? awayAmong(table, app, pending.people) : []
  // Where any one of them can move, a phone that is awake is enough.
  const isHeldUp = away.length >= (pending.anyOne ? pending.people.length : 1)
  if (isHeldUp) return msg`Wake your phone, ${{ names: fewNames(table, away) }}`
  if (!night.handsFree.on || !drags || table.state.round || pending.people.length === 0) return null
  return msg`Still to tap Ready: ${{ names: fewNames(table, pending.people) }}`
}
