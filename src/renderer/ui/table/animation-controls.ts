import { watch, type ShallowRef } from 'vue'
import { sentenceDelayMs } from '../../../model/screens/moment'
import type { DisplayView } from '../../../model/screens/display-view'

/** Identifies the result that is being revealed. Null on any other screen. */
function resultOf({ moment, progress }: DisplayView): string | null {
  return sentenceDelayMs(moment?.kind) > 0 ? JSON.stringify([progress, moment]) : null
}

/**
 * Pausing freezes the running animations, and hurrying finishes them. Both happen before the page
 * is drawn again, so that whatever appears next still plays its entrance.
 */
export function useAnimationControls(
  root: Readonly<ShallowRef<HTMLElement | null>>,
  view: () => DisplayView,
): void {
  const moving = (): Animation[] => root.value?.getAnimations({ subtree: true }) ?? []
  const finish = (): void => moving().forEach((animation) => animation.finish())
  watch(
    () => view().paused,
    (paused) => moving().forEach((animation) => (paused ? animation.pause() : animation.play())),
  )
  watch(() => view().hurried, finish)

  // Ending a blank screen or the test card remounts the stage, which must not replay a finished result.
  const isCovered = (): boolean => view().blank || view().testCard
  let seen: string | null = null
  watch(
    () => (isCovered() ? null : resultOf(view())),
    (_now, before) => {
      if (isCovered()) seen = moving().length === 0 ? before : null
    },
  )
  watch(
    isCovered,
    (covered) => {
      if (covered) return
      if (seen !== null && seen === resultOf(view())) finish()
      seen = null
    },
    { flush: 'post' },
  )
}
