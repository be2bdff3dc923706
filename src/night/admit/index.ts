import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../engine/context'
import { accept } from '../../engine/questions'
import { ownerOf } from '../../engine/tasks'
import type { Play, Seat } from '../../engine/types'
import {
  maySend,
  whenAdmitted,
  type Command,
  type CommandMessage,
  type CommandOf,
  type Sender,
} from '../../model/connection/commands'
import { refuse } from '../../model/connection/refusal'
import type { Phone } from '../../model/phones/state'
import { laptopTasks, needsScreenCheck, passedTasks, slipIsOpen } from '../devices/laptop'
import {
  admittedPhone,
  holdsRemote,
  isOpenToRemote,
  isShared,
  personOfPhone,
  phoneTasks,
} from '../devices/phones'
import type { NightTable } from '../table'
import { remoteOptions } from '../views/phone/remote-setup'
import { roundServedBy, sharedControls } from '../views/phone/shared-device'
import { ownSideActions } from '../views/side-actions'
import { isAtTable, permissionsOf, permits } from './permissions'

export const ALREADY_ANSWERED = msg`That has been answered already.`
const NOT_YOUR_MOVE = msg`That is not your move.`

function admitClueFromSeat({ round }: Play, seat: Seat, command: CommandOf<'clue'>): void {
  if (round.pause === 'veto') refuse(msg`There has been a veto, so that was not logged.`, 'stale')
  const line =
    seat >= 0 && command.round === round.id && round.log.find((clue) => clue.key === command.key)
  if (line && line.seat === null && command.adds) return
  const own = line && (line.seat === seat || (line.seat === null && line.text === ''))
  if (!own) refuse(msg`That line of the log is not yours.`, 'wrong-screen')
  if (line.status === 'struck' || line.status === 'skipped' || line.text !== '') {
    refuse(msg`That clue is in the log already. The host can fix a typo.`)
  }
}

function admitSideAction(
  table: NightTable,
  person: string,
  command: CommandOf<'side-action'>,
): void {
  const offered = ownSideActions(table, person).find(({ id }) => id === command.action)
  if (!offered || slipIsOpen(table)) refuse(NOT_YOUR_MOVE, 'wrong-screen')
  // A phone's question may be narrower than the host's. One from an earlier turn is checked as then.
  if (offered.turn !== undefined) return
  offered.questions.forEach((question, index) => accept(question, command.values[index] ?? []))
}

function admitInRound(table: NightTable, person: string, command: Command): void {
  const play = roundInPlay(table) ?? refuse(msg`No round is being played.`, 'stale')
  const seat = play.round.seats.indexOf(person)
  if (command.type === 'veto' && !isAtTable(play, person)) {
    refuse(msg`Only those at the table can veto. Tell the host.`, 'wrong-screen')
  } else if (command.type === 'clue') {
    admitClueFromSeat(play, seat, command)
  } else if (command.type === 'draw' || command.type === 'trace') {
    const line = play.round.log.find(({ key }) => key === command.key)
    if (line && line.seat !== seat) refuse(NOT_YOUR_MOVE, 'wrong-screen')
  } else if ('seat' in command) {
    const task = phoneTasks(play).find(({ seats }) => seats.includes(seat))
    if (!task || ownerOf(task) !== command.seat) refuse(ALREADY_ANSWERED, 'stale')
  }
}

/** A phone acts for its own seat alone. */
function admitFromPhone(
  table: NightTable,
  command: Command,
  key: string,
  { isStale }: { isStale: boolean },
): void {
  if (!maySend('phone', command)) {
    refuse(msg`That command cannot be sent from the phone.`, 'wrong-screen')
  }
  if (['join', 'join-as-table', 'withdraw', 'pair-remote'].includes(command.type)) return
  const person =
    personOfPhone(table.night, key) ?? refuse(msg`This phone has no seat.`, 'wrong-screen')
  switch (command.type) {
    case 'set-avatar':
      if (command.person !== person) refuse(msg`That face is not yours to change.`, 'wrong-screen')
      return
    case 'set-words':
      return
    case 'set-reading':
      if (command.person !== person) refuse(NOT_YOUR_MOVE, 'wrong-screen')
      return
    case 'pause':
    case 'veto':
    case 'clue':
    case 'draw':
    case 'trace':
    case 'slip-answer':
    case 'slip-tick':
    case 'slip-done':
    case 'guess':
      return admitInRound(table, person, command)
    case 'side-action':
      return isStale ? undefined : admitSideAction(table, person, command)
    default:
      // A late tap is told that it was late, which is kinder and as true.
      if (!isStale && !permits(permissionsOf(table, person), command))
        refuse(NOT_YOUR_MOVE, 'wrong-screen')
  }
}

/** A shared device can do what its own screen offers, at its own table. */
function admitFromSharedDevice(
  table: NightTable,
  command: Command,
  phone: Phone,
  { isStale }: { isStale: boolean },
): void {
  if (!maySend('table', command)) {
    refuse(msg`That command cannot be sent from the phone.`, 'wrong-screen')
  }
  if (command.type === 'withdraw' || isStale) return
  const play = roundServedBy(table, phone) ?? refuse(msg`No round is being played.`, 'stale')
  if (['pause', 'veto', 'draw', 'trace'].includes(command.type)) return
  if (command.type.startsWith('slip-')) {
    const [task] = passedTasks(play)
    if (task && 'seat' in command && ownerOf(task) === command.seat) return
    refuse(msg`That slip has been put away.`, 'stale')
  }
  const { actions, tools, ask, sheet, sideActions } = sharedControls(play)
  const isOffered =
    command.type === 'side-action'
      ? sideActions.some(({ id }) => id === command.action)
      : (command.type === 'answer' && (ask ?? sheet)) ||
        [...actions, ...tools].some((offered) => offered.command.type === command.type)
  if (!isOffered) refuse(NOT_YOUR_MOVE, 'wrong-screen')
}

function admitFromPlayers(
  table: NightTable,
  command: Command,
  key: string,
  when: { isStale: boolean },
): void {
  if (command.type === 'pause' && command.all) refuse(NOT_YOUR_MOVE, 'wrong-screen')
  const phone = admittedPhone(table.night, key)
  if (phone && isShared(phone)) admitFromSharedDevice(table, command, phone, when)
  else admitFromPhone(table, command, key, when)
}

function admitFromSlip(table: NightTable, command: Command): void {
  const play = roundInPlay(table)
  if (!play || !slipIsOpen(table)) refuse(msg`The laptop is back with the host.`, 'stale')
  if (!('seat' in command)) return
  const [task] = needsScreenCheck(play) ? [] : laptopTasks(play)
  if (!task || ownerOf(task) !== command.seat) refuse(msg`That slip has been put away.`, 'stale')
}

/** The remote hosts what the whole room can see, and nothing that bears on a secret. */
function admitFromRemote(table: NightTable, command: Command): void {
  const play = roundInPlay(table)
  if (command.type === 'answer' && play && !isOpenToRemote(play)) {
    refuse(msg`This step is done at the laptop.`, 'wrong-screen')
  }
  if (command.type === 'set-option') {
    const isOffered = remoteOptions(table).some(({ id }) => id === command.option)
    if (!isOffered || command.item !== undefined)
      refuse(msg`That setting is changed at the laptop.`, 'wrong-screen')
  }
}

/** Refuses a command that is stale, or that its sender may not give just now. */
export function admit(
  table: NightTable,
  { stepVersion, command }: CommandMessage,
  from: Sender,
): void {
  const when = whenAdmitted(command)
  const isStale = when === 'this-step' && stepVersion !== table.state.stepVersion
  const asRemote =
    typeof from === 'object' && holdsRemote(table.night, from.phone) && maySend('remote', command)
  if (typeof from === 'object' && !asRemote)
    admitFromPlayers(table, command, from.phone, { isStale })
  if (isStale) refuse(msg`The game had already moved on, so that press was ignored.`, 'stale')
  if (from === 'slip') admitFromSlip(table, command)
  const isHost = from === 'console' || from === 'main' || asRemote
  if (isHost && when !== 'always' && slipIsOpen(table)) {
    refuse(msg`The laptop is going round. Wait until it is back, or pause first.`)
  }
  if (asRemote) admitFromRemote(table, command)
}
