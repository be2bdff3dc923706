import { refAutoReset, useTimeoutFn } from '@vueuse/core'
import { ref, watch } from 'vue'
import type { HostCommand } from '../../model/connection/commands'
import type { HostView } from '../../model/screens/host-view'
import { ROUND_UP_MS, UNMASKING_MS } from '../../model/screens/moment'
import { view } from './store'

/** Long enough for the room to see the result. */
const REVEAL_MS = 2400
/** A press that comes sooner was meant for the step before. */
const REFLEX_MS = 600

const holdMs = ref(0)
const timer = useTimeoutFn(() => undefined, holdMs, { immediate: false })
const inReflex = refAutoReset(false, REFLEX_MS)
let undoneAt: number | undefined
let isHurried = false

/** True just after a result or a list of slips appears, when “next” can hurry it but not skip it. */
export const revealing = timer.isPending

/** How long the result that has just come on needs, if one has. */
function revealMs(now: HostView, before: HostView): number | null {
  const kind = now.display.moment?.kind
  const isNew = kind !== before.display.moment?.kind
  if (isNew && kind === 'round-up') return ROUND_UP_MS
  const isSameStep = now.stepVersion === before.stepVersion || now.table !== before.table
  if (isSameStep || now.controls.passing) return null
  if (isNew && kind === 'unmasking') return UNMASKING_MS
  return before.controls.passing || (isNew && now.stage === 'finished') ? REVEAL_MS : null
}

function hold(ms: number, hurried = false): void {
  isHurried = hurried
  holdMs.value = ms
  timer.start()
}

watch(view, (now, before) => {
  if (!before) return
  const ms = undoneAt === before.stepVersion ? null : revealMs(now, before)
  if (ms !== null) {
    hold(ms)
    inReflex.value = true
  } else if (now.controls.secrets && !before.controls.secrets) hold(REVEAL_MS)
  else if (now.stepVersion !== before.stepVersion) timer.stop()
  // Only the first hurry sets the time, or steady pressing would put the end off for ever.
  else if (revealing.value && !isHurried && now.display.hurried !== before.display.hurried)
    hold(REFLEX_MS, true)
})

function goesOn(command: HostCommand): boolean {
  if (command.type === 'answer') return Array.isArray(command.value) && command.value.length === 0
  return ['next', 'open-setup', 'advance-room', 'deal'].includes(command.type)
}

/** Must see every press. Gives the command to send in its place, if any. */
export function holdBack(command: HostCommand, stepVersion: number): HostCommand | null {
  if (command.type === 'undo') undoneAt = stepVersion
  if (!goesOn(command) || !revealing.value) return command
  return inReflex.value ? null : { type: 'hurry' }
}
