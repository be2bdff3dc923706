import { msg } from '@lingui/core/macro'
import { currentStep, hostIsPlaying, roundInPlay } from '../../engine/context'
import type { Hosting, PrivateTask, Scene } from '../../engine/scene'
import { isRemoteSeat } from '../../engine/seats'
import { waitingTasks } from '../../engine/tasks'
import { dealtBlind } from '../../kit/slips'
import type { Controls } from '../../model/screens/controls'
import type { Message, Text } from '../../model/text/message'
import type { NightPlay, NightTable } from '../table'
import { isExposed, isUnattended } from './devices'

/** The laptop goes to a task unless everyone in it has a phone. */
export function forLaptop(play: NightPlay, tasks: PrivateTask[]): PrivateTask[] {
  const { replacesPhones } = play.table.state.laptop
  const needed = (task: PrivateTask): boolean =>
    replacesPhones || task.seats.some((seat) => !isRemoteSeat(play, seat))
  return tasks.filter((task) => !task.remoteOnly && needed(task))
}

/** The tasks that wait for the laptop, in the order in which it goes round. */
export function laptopTasks(play: NightPlay): PrivateTask[] {
  const waiting = waitingTasks(play)
  return play.round.rereading.length > 0 ? waiting : forLaptop(play, waiting)
}

/** The console, the laptop and the display are at one table at a time. */
export function isAtConsole({ night, state }: NightTable): boolean {
  return night.tables[night.devices.console.table] === state
}

function hostingOf(play: NightPlay): Hosting {
  const { night, state } = play.table
  return {
    ...state.laptop,
    blank: night.devices.display.blank,
    handsFree: night.handsFree.on,
    forLaptop: (tasks) => forLaptop(play, tasks),
  }
}

export function stepScene(play: NightPlay): Scene {
  return currentStep(play).scene(play, hostingOf(play))
}

export function stepControls(play: NightPlay): Controls<Text> {
  return currentStep(play).controls(play, hostingOf(play))
}

/** Whether the host has to read a secret from the console in this step. */
export function needsHostsEyes(play: NightPlay): boolean {
  return currentStep(play).showsHostSecret?.(play, hostingOf(play)) ?? false
}

/** With nobody at the laptop, the check waits until it has a secret to show. */
function checkCanWait(play: NightPlay): boolean {
  if (!isUnattended(play.table.night) || play.table.state.laptop.checkAsked) return false
  return laptopTasks(play).length === 0 && !needsHostsEyes(play)
}

export function needsScreenCheck(play: NightPlay): boolean {
  const { round } = play
  const { night, state } = play.table
  if (!isAtConsole(play.table)) return false
  if (!night.devices.console.screenChecked) {
    return (!round.pause || round.rereading.length > 0) && !checkCanWait(play)
  }
  return isExposed(night) && !state.laptop.warned && laptopTasks(play).length > 0
}

/** Whether the laptop is with a player, or at the screen check, rather than with the host. */
export function slipIsOpen(table: NightTable): boolean {
  const play = isAtConsole(table) ? roundInPlay(table) : null
  return play !== null && (needsScreenCheck(play) || laptopTasks(play).length > 0)
}

/** Why the console may show no secret at all. */
export function whyVeiled(play: NightPlay): Message | null {
  if (hostIsPlaying(play)) return msg`You are playing, so the console holds no secrets.`
  const { screenChecked } = play.table.night.devices.console
  return screenChecked ? null : msg`First check that the room cannot see this screen.`
}

export function whyNoRoleMap(play: NightPlay): Message | null {
  const blind = dealtBlind(play) && !play.round.result
  return whyVeiled(play) ?? (blind ? msg`After a blind deal nobody knows who holds what.` : null)
}
