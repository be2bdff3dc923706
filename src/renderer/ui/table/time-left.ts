import { computed, onScopeDispose, ref, watch, type Ref } from 'vue'
import type { ClockView } from '../../../model/screens/display-view'

const FRAME_MS = 100

/** Worked out from when the view arrived, so that no late timer or wall clock can skew it. */
export function useTimeLeft(props: { clock: ClockView | null; from: number }): Ref<number> {
  const now = ref(performance.now())
  const left = computed(() => {
    const { leftMs = 0, running = false } = props.clock ?? {}
    return running ? Math.max(0, leftMs - Math.max(0, now.value - props.from)) : leftMs
  })
  let timer: ReturnType<typeof setTimeout> | undefined

  /** Frames fall on whole tenths of the time left, so that each second turns over on time. */
  function tick(): void {
    clearTimeout(timer)
    now.value = performance.now()
    if (!props.clock?.running || left.value === 0) return
    timer = setTimeout(tick, Math.ceil(left.value % FRAME_MS) || FRAME_MS)
  }

  watch([() => props.from, () => props.clock], tick, { immediate: true, flush: 'sync' })
  onScopeDispose(() => clearTimeout(timer))
  return left
}

/** “4:05”, as an hourglass is read. */
export function minutesAndSeconds(leftMs: number): string {
  const seconds = Math.ceil(leftMs / 1000)
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

const COUNTDOWN_SECONDS = { dial: 3, hourglass: 10 }

/** The second that is being counted down, in a clock's last few. */
export function countdownOf({ face }: ClockView, leftMs: number): number | null {
  const seconds = Math.ceil(leftMs / 1000)
  return seconds > 0 && seconds <= COUNTDOWN_SECONDS[face] ? seconds : null
}
