import { msg } from '@lingui/core/macro'
import type { Play } from '../../../engine/context'
import type { PrivateTask, Scene, Step } from '../../../engine/steps/step'
import { taskName } from '../../../engine/tasks'
import { dealOption } from '../../../kit/common-options'
import { eachSeat } from '../../../kit/steps'
import type { Controls } from '../../../model/host-view'
import { sentences, type Text } from '../../../model/message'
import type { NightPlay } from '../../table'
import { action } from '../actions'

/** How one kind of step looks: to the room, and to the host. */
export interface StepView<Kind extends Step> {
  scene: (play: NightPlay, step: Kind) => Scene
  controls: (play: NightPlay, step: Kind) => Controls<Text>
}

export const TURN_THE_SCREEN = msg`Turn the screen away from the players first.`

/** While phones have yet to answer: how to go on without them. */
export function waitingForPhones(): Controls<Text> {
  return {
    hint: msg`Waiting for the phones.`,
    actions: [action(msg`A phone is stuck: use the laptop`, { type: 'use-laptop' })],
  }
}

/** Tells the room who the laptop is for. */
export function callUp(play: Play, task: PrivateTask, scene: Scene): Scene {
  const name = taskName(play, task)
  const group = task.groupName
  const come = group ? msg`${group}, come to the laptop.` : msg`${name}, come to the laptop.`
  const pass = group ? msg`Pass the laptop to ${group}.` : msg`Pass the laptop to ${name}.`
  const call = dealOption.value(play) === 'call' ? come : pass
  return {
    ...scene,
    say: sentences(call, scene.say),
    seats: { ...scene.seats, ...eachSeat(task.seats, { lit: true }) },
  }
}
