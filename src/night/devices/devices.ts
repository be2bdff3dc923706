import type { TableEvent } from '../../engine/table'
import type { Devices, Night } from '../../model/state'

export function newDevices(previous?: Devices): Devices {
  return {
    console: {
      screenChecked: false,
      oneScreen: previous?.console.oneScreen ?? false,
      vouched: false,
      unveiled: false,
      correcting: null,
      planning: null,
    },
    slip: { warned: false, withVoter: false, replacesPhones: false, checkAsked: false },
    display: {
      blank: false,
      testCard: false,
      rulesShown: false,
      narrated: null,
      hurried: 0,
      season: null,
    },
  }
}

/** Puts away what a screen was showing for the turn, the step or the wait that is now over. */
export function resetDevices(devices: Devices, opened: TableEvent): void {
  if (opened === 'deal') Object.assign(devices.display, { testCard: false, rulesShown: false })
  if (opened === 'step') devices.slip = newDevices().slip
  if (opened === 'turn') devices.console.unveiled = false
}

/** With one screen, or mirrored ones, the room is assumed to see the console. */
export function isExposed({ devices }: Night): boolean {
  return devices.console.oneScreen && !devices.console.vouched
}

/** Parlour or the remote is hosting, so there may be nobody at the laptop. */
export function isUnattended({ handsFree, room }: Night): boolean {
  return handsFree.on || room.remote !== null
}

/** The group's table that the display has been asked to show, until the night moves on. */
export function seasonOnShow({ devices, opening }: Night): Devices['display']['season'] {
  const { season } = devices.display
  return season?.opening === opening ? season : null
}
