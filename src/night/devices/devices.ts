import { isSplit } from '../../engine/table'
import {
  devicesSchema,
  tableSchema,
  type Devices,
  type Night,
  type TableState,
} from '../../model/night/state'
import { at } from '../../model/util/lists'

export function newDevices(previous?: Devices): Devices {
  return devicesSchema.parse({ console: { oneScreen: previous?.console.oneScreen } })
}

/** Puts away what a screen was showing for the turn, the step or the wait that is now over. */
export function resetDevices(
  { devices }: Night,
  opened: 'deal' | 'step' | 'turn',
  table: TableState,
): void {
  if (opened === 'deal') {
    devices.display.testCard = false
    table.rulesShown = false
  }
  if (opened === 'step') table.laptop = tableSchema.shape.laptop.parse({})
  if (opened === 'turn') table.laptop.unveiled = false
}

/** With one screen, or mirrored ones, the room is assumed to see the console. */
export function isExposed({ devices }: Night): boolean {
  return devices.console.oneScreen && !devices.console.screenConfirmedPrivate
}

/** Parlour, the remote or the tables themselves are hosting, so there may be nobody at the laptop. */
export function isUnattended(night: Night): boolean {
  return night.handsFree.on || night.room.remote !== null || isSplit(night)
}

/** The group's table that the display has been asked to show, until the night moves on. */
export function seasonOnShow({ devices, tables }: Night): Devices['display']['season'] {
  const { season } = devices.display
  return season?.stepVersion === at(tables, 0).stepVersion ? season : null
}
