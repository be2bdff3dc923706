import { roundInPlay } from '../../engine/context'
import { currentStep } from '../../engine/position'
import { isRemoteSeat } from '../../engine/seats'
import type { PrivateTask } from '../../engine/steps/step'
import { waitingTasks } from '../../engine/tasks'
import type { NightPlay, NightTable } from '../table'
import { isExposed, isUnattended } from './devices'

/** The laptop goes to a task unless everyone in it has a phone. */
export function forLaptop(play: NightPlay, tasks: PrivateTask[]): PrivateTask[] {
  const { replacesPhones } = play.table.night.devices.slip
  const needed = (task: PrivateTask): boolean =>
    replacesPhones || task.seats.some((seat) => !isRemoteSeat(play, seat))
  return tasks.filter((task) => !task.remoteOnly && needed(task))
}

/** The tasks that wait for the laptop, in the order in which it goes round. */
export function laptopTasks(play: NightPlay): PrivateTask[] {
  const waiting = waitingTasks(play)
  return play.round.rereading.length > 0 ? waiting : forLaptop(play, waiting)
}

/** Whether the host has to read a secret from the console in this step. */
export function needsHostsEyes(play: NightPlay): boolean {
  const step = currentStep(play)
  if (step.kind === 'private') return Boolean(step.paper?.(play))
  if (step.kind === 'ballot') return step.method(play) === 'paper'
  const isAnsweredForThem = play.table.night.handsFree.on && 'byDefault' in step
  return step.kind === 'choice' && step.secrets !== undefined && !isAnsweredForThem
}

/** With nobody at the laptop, the check waits until it has a secret to show. */
function checkCanWait(play: NightPlay): boolean {
  const { night } = play.table
  if (!isUnattended(night) || night.devices.slip.checkAsked) return false
  return laptopTasks(play).length === 0 && !needsHostsEyes(play)
}

export function needsScreenCheck(play: NightPlay): boolean {
  const { round } = play
  const { night } = play.table
  if (!night.devices.console.screenChecked) {
    return (!round.pause || round.rereading.length > 0) && !checkCanWait(play)
  }
  return isExposed(night) && !night.devices.slip.warned && laptopTasks(play).length > 0
}

/** Whether the laptop is with a player, or at the screen check, rather than with the host. */
export function slipIsOpen(table: NightTable): boolean {
  const play = roundInPlay(table)
  return play !== null && (needsScreenCheck(play) || laptopTasks(play).length > 0)
}
