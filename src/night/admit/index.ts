import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../engine/context'
import { ownerOf } from '../../engine/tasks'
import {
  maySend,
  whenAdmitted,
  type Command,
  type CommandMessage,
  type Sender,
} from '../../model/connection/commands'
import { refuse } from '../../model/connection/refusal'
import { laptopTasks, needsScreenCheck, slipIsOpen } from '../devices/laptop'
import { holdsRemote, isOpenToRemote } from '../devices/phones'
import type { NightTable } from '../table'
import { remoteOptions } from '../views/phone/remote-setup'
import { admitFromPhone } from './phone'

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
  if (typeof from === 'object' && !asRemote) admitFromPhone(table, command, from.phone, { isStale })
  if (isStale) refuse(msg`The game had already moved on, so that press was ignored.`, 'stale')
  if (from === 'slip') admitFromSlip(table, command)
  const isHost = from === 'console' || from === 'main' || asRemote
  if (isHost && when !== 'always' && slipIsOpen(table)) {
    refuse(msg`The laptop is going round. The host’s controls come back afterwards.`)
  }
  if (asRemote) admitFromRemote(table, command)
}
