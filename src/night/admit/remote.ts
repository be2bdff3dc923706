import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../engine/context'
import { maySend, type Command, type Sender } from '../../model/commands'
import { refuse } from '../../model/refusal'
import type { Night } from '../../model/state'
import { holdsRemote } from '../devices/phones'
import { isOpenToRemote, whyNotFromRemote } from '../devices/remote'
import type { NightTable } from '../table'

export function isSentAsRemote(night: Night, command: Command, from: Sender): boolean {
  return typeof from === 'object' && holdsRemote(night, from.phone) && maySend('remote', command)
}

function phonesLetIn(command: Command): string[] {
  if (command.type === 'approve-phone') return [command.phone]
  return command.type === 'approve-phones' ? command.phones : []
}

/** The remote hosts what the whole room can see, and nothing that bears on a secret. */
export function admitFromRemote(table: NightTable, command: Command): void {
  const play = roundInPlay(table)
  if (command.type === 'answer' && play && !isOpenToRemote(play)) {
    refuse(msg`This step is done at the laptop.`, 'wrong-screen')
  }
  const keys = phonesLetIn(command)
  for (const phone of table.night.room.phones.filter(({ key }) => keys.includes(key))) {
    const problem = whyNotFromRemote(table, phone)
    if (problem) refuse(problem, 'wrong-screen')
  }
}
