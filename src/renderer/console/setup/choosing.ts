import type { HostCommand } from '../../../model/commands'
import { i18n } from '../../ui/i18n'
import { useHost } from '../store'

type Choose = (chosen: () => string[], unavailable?: string | null) => void

/** Sends a choice of cards or party rules, or says why it cannot be had. */
export function useChoice(commandFor: (chosen: string[]) => HostCommand): Choose {
  const host = useHost()
  return (chosen, unavailable) => {
    if (unavailable) host.problem = unavailable
    else void host.send(() => commandFor(chosen()))
  }
}

export function unsuitedLabel(count: number): string {
  return i18n.t(
    '{count, plural, one {# does not suit this game or table} other {# do not suit this game or table}}',
    { count },
  )
}
