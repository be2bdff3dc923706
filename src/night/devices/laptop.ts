import { msg } from '@lingui/core/macro'
import { currentStep, hostIsPlaying, roundInPlay, roundsInPlay } from '../../engine/context'
import type { Hosting, PrivateTask, Scene } from '../../engine/scene'
import { isRemoteSeat } from '../../engine/seats'
import { hasSharedDevice } from '../../engine/table'
import { waitingTasks } from '../../engine/tasks'
import { dealtBlind } from '../../kit/slips'
import type { Controls } from '../../model/screens/controls'
import type { Message, Text } from '../../model/text/message'
import { isOverview, type NightPlay, type NightTable } from '../table'
import { isBetweenQuickRounds } from '../interlude'
import { isExposed, isUnattended } from './devices'

// A table with a shared device passes that round in the laptop's place.

/** The laptop goes to a task unless everyone in it has a phone. */
export function forLaptop(play: NightPlay, tasks: PrivateTask[]): PrivateTask[] {
  const { replacesPhones } = play.table.state.laptop
  const needed = (task: PrivateTask): boolean =>
    replacesPhones || task.seats.some((seat) => !isRemoteSeat(play, seat))
  return tasks.filter((task) => !task.remoteOnly && needed(task))
}

/** The tasks that wait for the laptop or the shared device, in the order in which it goes round. */
export function passedTasks(play: NightPlay): PrivateTask[] {
  const waiting = waitingTasks(play)
  return play.round.rereading.length > 0 ? waiting : forLaptop(play, waiting)
}

export function laptopTasks(play: NightPlay): PrivateTask[] {
  return hasSharedDevice(play.table) ? [] : passedTasks(play)
}

/** The console and the laptop are at one table at a time. */
export function isAtConsole({ night, state }: NightTable): boolean {
  return state.number === null || state.number === night.devices.console.table
}

/** Whether someone at the table has neither a phone nor a shared device. */
export function needsLaptop(table: NightTable): boolean {
  return !hasSharedDevice(table) && !(table.state.round?.seats.every(table.isRemote) ?? true)
}

/** The first of several tables that is waiting for the laptop, while the console is at none of them. */
export function tableAwaitingLaptop(table: NightTable): number | undefined {
  if (!isOverview(table)) return undefined
  return roundsInPlay(table).find((play) => laptopTasks(play).length > 0)?.round.table
}

/** One of several tables is hands-free whatever the host has set, unless it has a device with a next button. */
export function isHandsFree(table: NightTable): boolean {
  if (table.night.handsFree.on) return true
  if (table.state.number === null) return isBetweenQuickRounds(table)
  return !hasSharedDevice(table) && !(isAtConsole(table) && needsLaptop(table))
}

/** A blank display holds up only a table that plays by it. */
export function isBlanked({ night, state }: NightTable): boolean {
  return night.devices.display.blank && state.number === null
}

function hostingOf(play: NightPlay): Hosting {
  return {
    ...play.table.state.laptop,
    exposed: isExposed(play.table.night),
    blank: isBlanked(play.table),
    handsFree: isHandsFree(play.table),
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
  if (play.game.split) return msg`With several tables, the console holds no secrets.`
  if (hostIsPlaying(play)) return msg`You are playing, so the console holds no secrets.`
  const { screenChecked } = play.table.night.devices.console
  return screenChecked ? null : msg`First check that the room cannot see this screen.`
}

export function whyNoRoleMap(play: NightPlay): Message | null {
  const blind = dealtBlind(play) && !play.round.result
  return whyVeiled(play) ?? (blind ? msg`After a blind deal nobody knows who holds what.` : null)
}
