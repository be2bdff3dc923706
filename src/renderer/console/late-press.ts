import { refAutoReset } from '@vueuse/core'
import { watch, type Ref } from 'vue'
import type { HostCommand } from '../../protocol/commands'
import type { HostView } from '../../protocol/host-view'

const REACTION_MS = 1200

export interface LatePressGuard {
  justPassed: Ref<boolean>
  /** To be asked of every command. False for one that must be dropped. */
  admits: (command: HostCommand, opening: number) => boolean
}

/** When a step passes by itself, a press that was meant for it must not skip the one that follows. */
export function useLatePressGuard(view: Readonly<Ref<HostView | null>>): LatePressGuard {
  const justPassed = refAutoReset(false, REACTION_MS)
  /** The opening at which the host last went on or back. That step did not pass by itself. */
  let lastSent: number | undefined

  watch(view, (now, before) => {
    if (!before?.controls.passing || now?.opening === before.opening) return
    justPassed.value = lastSent !== before.opening && !now?.controls.passing
  })

  function admits({ type }: HostCommand, opening: number): boolean {
    if (justPassed.value && (type === 'next' || type === 'answer')) return false
    if (type === 'next' || type === 'undo') lastSent = opening
    return true
  }

  return { justPassed, admits }
}
