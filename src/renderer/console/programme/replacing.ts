import type { HostCommand } from '../../../model/connection/commands'
import type { PlannerView } from '../../../model/programme/view'
import { i18n } from '../../ui/i18n'
import { act } from '../presses'

/** Sends a command that replaces what is planned, and asks first if anything is. */
export function replacePlans({ items }: PlannerView, command: HostCommand): void {
  const confirm = items.some(({ isOpen }) => isOpen)
    ? i18n.t('This replaces the games and breaks that are still to come.')
    : undefined
  act({ label: i18n.t('Replace the programme'), command, confirm })
}
