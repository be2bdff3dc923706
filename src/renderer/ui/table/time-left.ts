import { computed, inject, onScopeDispose, ref, watch, type InjectionKey, type Ref } from 'vue'
import type { ClockView } from '../../../model/screens/clock-view'

/** True under the big screen's stage. Any other clock moves once a second, since each frame costs battery. */
export const SMOOTH_CLOCKS: InjectionKey<boolean> = Symbol('smooth clocks')

const SECOND_MS = 1000
const SHORTEST_FRAME_MS = 100
/** So many steps make a ring or a heap of sand look smooth. */
const STEPS = 100

function smoothFrameMs({ totalMs }: ClockView): number {
  return [SECOND_MS, 500, 250].find((ms) => ms * STEPS <= totalMs) ?? SHORTEST_FRAME_MS
}

/** Worked out from when the view arrived, so that no late timer or wall clock can skew it. */
export function useTimeLeft(props: { clock: ClockView | null; from: number }): Ref<number> {
  const isSmooth = inject(SMOOTH_CLOCKS, false)
  const now = ref(performance.now())
  const left = computed(() => {
    const { leftMs = 0, running = false, startMs = 0 } = props.clock ?? {}
    return running ? Math.max(0, leftMs - Math.max(0, now.value - props.from - startMs)) : leftMs
  })
  let timer: ReturnType<typeof setTimeout> | undefined

  /** Frames fall on whole fractions of a second, so that each second turns over on time. */
  function tick(): void {
    clearTimeout(timer)
    now.value = performance.now()
    if (!props.clock?.running || left.value === 0) return
    const frameMs = isSmooth ? smoothFrameMs(props.clock) : SECOND_MS
    timer = setTimeout(tick, Math.ceil(left.value % frameMs) || frameMs)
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

/** A turn is read in seconds alone. */
export function clockReading({ face }: ClockView, leftMs: number): string {
  return face === 'dial' ? `${Math.ceil(leftMs / 1000)}` : minutesAndSeconds(leftMs)
}

const COUNTDOWN_SECONDS = { dial: 3, hourglass: 10 }

/** The second that is being counted down, in a clock's last few. */
export function countdownOf({ face }: ClockView, leftMs: number): number | null {
  const seconds = Math.ceil(leftMs / 1000)
  return seconds > 0 && seconds <= COUNTDOWN_SECONDS[face] ? seconds : null
}
