import { msg } from '@lingui/core/macro'
import { roundInPlay } from '../../engine/context'
import { maySend, type Command, type Sender } from '../../model/commands'
import { refuse } from '../../model/refusal'
import type { Night } from '../../model/state'
import { holdsRemote } from '../devices/phones'
import { isOpenToRemote } from '../devices/remote'
import type { NightTable } from '../table'
import { remoteOptions } from '../views/phone/remote-setup'

export function isSentAsRemote(night: Night, command: Command, from: Sender): boolean {
  return typeof from === 'object' && holdsRemote(night, from.phone) && maySend('remote', command)
}

/** The remote hosts what the whole room can see, and nothing that bears on a secret. */
export function admitFromRemote(table: NightTable, command: Command): void {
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
