import type { HostCommand } from '../../model/connection/commands'
import type { Action, Shortcut } from '../../model/screens/controls'

/** The keys that toggle something, each with the command for its safe state. */
const safeCommands = {
  pause: { type: 'pause' },
  blank: { type: 'blank', blank: true },
  unveil: { type: 'unveil', shown: false },
} satisfies Partial<Record<Shortcut, HostCommand>>

type Switch = keyof typeof safeCommands

export function isSwitch(key: Shortcut): key is Switch {
  return key in safeCommands
}

interface Host {
  actionFor: (key: Shortcut) => Action | undefined
  send: (command: HostCommand) => Promise<unknown>
  /** Acts once the page has caught up, on whatever `choose` then gives. */
  actWhenCaughtUp: (choose: () => Action | undefined) => Promise<unknown>
  caughtUp: () => Promise<unknown>
}

/**
 * A press does what the key's button said when it was pressed. If an earlier press of that key is
 * still pending, it does the opposite of that one. So a late view never turns “hide” into “show”.
 */
export function switchPresser(host: Host): (key: Switch) => Promise<void> {
  const pending = new Map<Switch, { toSafety: boolean }>()

  const offersSafety = (key: Switch): boolean =>
    JSON.stringify(host.actionFor(key)?.command) === JSON.stringify(safeCommands[key])

  return async (key) => {
    const earlier = pending.get(key)
    const press = { toSafety: earlier ? !earlier.toSafety : offersSafety(key) }
    pending.set(key, press)
    try {
      if (press.toSafety) await host.send(safeCommands[key])
      else await host.actWhenCaughtUp(() => (offersSafety(key) ? undefined : host.actionFor(key)))
      await host.caughtUp()
    } finally {
      if (pending.get(key) === press) pending.delete(key)
    }
  }
}
