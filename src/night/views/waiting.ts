import { msg, plural } from '@lingui/core/macro'
import { roundInPlay } from '../../engine/context'
import { calledOn } from '../../engine/moves'
import { personAt } from '../../engine/seats'
import { personName } from '../../engine/table'
import { anyOf, sentences, type Message, type Text } from '../../model/message'

import { isUnattended } from '../devices/devices'
import { outlookOf, type Outlook } from '../outlook'
import type { NightTable } from '../table'
import type { Library } from '../world'
import { fewNames } from './few-names'

const holds: Record<Extract<Outlook, { kind: 'held' }>['by'], Message> = {
  pause: msg`Paused, until somebody goes on.`,
  blank: msg`Waiting until the display is unblanked.`,
  laptop: msg`Waiting for whoever has the laptop.`,
  host: msg`Waiting for the host.`,
}

/** Those of them who have a phone that is not connected. */
function awayAmong({ night }: NightTable, { network }: Library, people: string[]): string[] {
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
  library: Library,
  { people, anyOne, inPrivate }: Extract<Outlook, { kind: 'people' }>,
): Text {
  const phoneless = people.filter((id) => !table.isRemote(id))
  const fallsToHost = anyOne ? phoneless.length === people.length : phoneless.length > 0
  const names =
    anyOne && people.length <= 3
      ? anyOf(people.map((id) => personName(table, id)))
      : fewNames(table, people)
  // How quickly someone answers in private could be a tell, so nobody is named until it drags.
  const isNamed = !inPrivate || library.overdue === table.night.opening
  return sentences(
    isNamed ? msg`Waiting for ${names}.` : msg`Waiting for the players.`,
    fallsToHost && msg`The host does it for ${{ names: fewNames(table, phoneless) }}.`,
    notConnected(table, awayAmong(table, library, people)),
  )
}

/** What the game cannot go on without. A host who presses through every step is not told. */
export function waitingFor(table: NightTable, library: Library): Text | null {
  if (!isUnattended(table.night)) return null
  const outlook = outlookOf(table)
  if (!outlook) return notConnected(table, awayAmong(table, library, againstTheClock(table)))
  if (outlook.kind === 'people') return peopleAwaited(table, library, outlook)
  if (outlook.kind === 'held') return holds[outlook.by]
  return table.night.handsFree.on ? msg`This goes on by itself in a moment.` : holds.host
}

/**
 * A locked phone can give no cue, so the display calls its owner. An open move is called at once, unless a host
 * at the laptop is there to make it. One in private is called only when it drags, since speed could be a tell.
 */
export function callOnRoom(table: NightTable, library: Library): Text | null {
  const { night } = table
  const isOverdue = library.overdue === night.opening
  if (!isOverdue && !isUnattended(night)) return null
  const outlook: Outlook = outlookOf(table) ?? { kind: 'people', people: againstTheClock(table) }
  if (outlook.kind !== 'people') return null

  const isCalled = outlook.inPrivate ? isOverdue : isUnattended(night)
  const away = isCalled ? awayAmong(table, library, outlook.people) : []
  // Where any one of them can move, a phone that is awake is enough.
  const isHeldUp = away.length >= (outlook.anyOne ? outlook.people.length : 1)
  if (isHeldUp) return msg`Wake your phone, ${{ names: fewNames(table, away) }}`
  if (!night.handsFree.on || !isOverdue || night.game?.round || outlook.people.length === 0)
    return null
  return msg`Still to tap Ready: ${{ names: fewNames(table, outlook.people) }}`
}
