import { computed, onScopeDispose, ref, watch, type ComputedRef } from 'vue'
import type { ClockView } from '../../../protocol/table-view'

const FRAME_MS = 100

/** The time left, worked out from when the view arrived: never counted down, never the wall clock. */
export function useTimeLeft(
  clock: () => ClockView | null,
  from: () => number,
): ComputedRef<number> {
  const now = ref(performance.now())
  const timer = setInterval(() => {
    if (clock()?.running) now.value = performance.now()
  }, FRAME_MS)
  watch(from, () => (now.value = performance.now()), { flush: 'sync' })
  onScopeDispose(() => clearInterval(timer))
  return computed(() => {
    const { leftMs = 0, running = false } = clock() ?? {}
    return running ? Math.max(0, leftMs - Math.max(0, now.value - from())) : leftMs
  })
}
