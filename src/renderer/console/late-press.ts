import { refAutoReset, useTimeoutFn } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'
import type { HostCommand } from '../../model/connection/commands'
import type { HostView } from '../../model/screens/host-view'
import { UNMASKING_MS } from '../../model/screens/moment'

/** Long enough for the room to see the result. */
const REVEAL_MS = 2400
/** A press that comes sooner was meant for the step before. */
const REFLEX_MS = 600

export interface LatePressGuard {
  revealing: Readonly<Ref<boolean>>
  /** Must see every command. Gives the one to send in its place, if any. */
  vet: (command: HostCommand, stepVersion: number) => HostCommand | null
}

/** How long the result that has just come on needs, if one has. */
function revealMs(now: HostView, before: HostView): number | null {
  if (now.stepVersion === before.stepVersion || now.controls.passing) return null
  const kind = now.display.moment?.kind
  const isNew = kind !== before.display.moment?.kind
  if (isNew && kind === 'unmasking') return UNMASKING_MS
  return before.controls.passing || (isNew && now.stage === 'finished') ? REVEAL_MS : null
}

/** Just after a result or a list of slips appears, “next” can hurry it but not skip it. */
export function useLatePressGuard(view: Readonly<Ref<HostView | null>>): LatePressGuard {
  const holdMs = ref(0)
  const {
    isPending: revealing,
    start,
    stop,
  } = useTimeoutFn(() => undefined, holdMs, { immediate: false })
  const inReflex = refAutoReset(false, REFLEX_MS)
  let undoneAt: number | undefined
  let isHurried = false

  function hold(ms: number, hurried = false): void {
    isHurried = hurried
    holdMs.value = ms
    start()
  }

  watch(view, (now, before) => {
    if (!now || !before) return
    const ms = undoneAt === before.stepVersion ? null : revealMs(now, before)
    if (ms !== null) {
      hold(ms)
      inReflex.value = true
    } else if (now.controls.secrets && !before.controls.secrets) hold(REVEAL_MS)
    else if (now.stepVersion !== before.stepVersion) stop()
    // Only the first hurry sets the time, or steady pressing would put the end off for ever.
    else if (revealing.value && !isHurried && now.display.hurried !== before.display.hurried)
      hold(REFLEX_MS, true)
  })

  function goesOn(command: HostCommand): boolean {
    if (command.type === 'answer') return Array.isArray(command.value) && command.value.length === 0
    return command.type === 'next' || command.type === 'open-setup'
  }

  function vet(command: HostCommand, stepVersion: number): HostCommand | null {
    if (command.type === 'undo') undoneAt = stepVersion
    if (!goesOn(command) || !revealing.value) return command
    return inReflex.value ? null : { type: 'hurry' }
  }

  return { revealing, vet }
}
