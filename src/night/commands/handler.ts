import { msg } from '@lingui/core/macro'
import type { LiveTable, Play } from '../../engine/types'
import type { Command, CommandOf, Sender } from '../../model/connection/commands'
import { refuse } from '../../model/connection/refusal'
import type { Night, State } from '../../model/night/state'
import { resetDevices } from '../devices/devices'
import { tableOf } from '../table'
import type { World } from '../world'

export const NOT_ON_OFFER = msg`That is not on offer now.`

/** A table while a command is changing a draft of the state. */
export interface CommandTable extends LiveTable {
  night: Night
  /** The whole draft: the night, and what outlasts it. */
  draft: State
  world: World
}

export type CommandPlay = Play<CommandTable>

export function commandTable(draft: State, world: World, index?: number | null): CommandTable {
  const { night } = draft
  const { now, newId, open, secret } = world
  return {
    ...tableOf(night, world, index),
    draft,
    world,
    now,
    newId,
    open,
    secret,
    memory: draft,
    rehearsal: night.kind === 'demo',
    notify: (opened, state) => resetDevices(night, opened, state),
  }
}

/** Changes the draft, or refuses. */
export type Handler<Type extends Command['type']> = (
  table: CommandTable,
  command: CommandOf<Type>,
  from: Sender,
) => void

export type Handlers = { [Type in Command['type']]: Handler<Type> }

export function needOpenNight(night: Night): void {
  if (night.stage === 'ended') refuse(msg`This night has ended. Start a new one first.`)
}
