import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../engine/context'
import { ownerOf } from '../../engine/steps/private'
import { whenAdmitted, type Command, type CommandMessage, type Sender } from '../../model/commands'
import { refuse } from '../../model/refusal'
import { laptopTasks, needsScreenCheck, slipIsOpen } from '../devices/laptop'
import type { NightTable } from '../table'
import { admitFromPhone } from './phone'
import { admitFromRemote, isSentAsRemote } from './remote'

function admitFromSlip(table: NightTable, command: Command): void {
  const play = roundInPlay(table)
  if (!play || !slipIsOpen(table)) refuse(msg`The laptop is back with the host.`, 'stale')
  if (!('seat' in command)) return
  const [task] = needsScreenCheck(play) ? [] : laptopTasks(play)
  if (!task || ownerOf(task) !== command.seat) refuse(msg`That slip has been put away.`, 'stale')
}

/** Refuses a command that is stale, or that its sender may not give just now. */
export function admit(table: NightTable, { opening, command }: CommandMessage, from: Sender): void {
  const when = whenAdmitted(command)
  const isStale = when === 'this-opening' && opening !== table.night.opening
  const asRemote = isSentAsRemote(table.night, command, from)
  if (typeof from === 'object' && !asRemote) admitFromPhone(table, command, from.phone, { isStale })
  if (isStale) refuse(msg`The game had already moved on, so that press was ignored.`, 'stale')
  if (from === 'slip') admitFromSlip(table, command)
  const isHost = from === 'console' || from === 'main' || asRemote
  if (isHost && when !== 'always' && slipIsOpen(table)) {
    refuse(msg`The laptop is going round. The host’s controls come back afterwards.`)
  }
  if (asRemote) admitFromRemote(table, command)
}
