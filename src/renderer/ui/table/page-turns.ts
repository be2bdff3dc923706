import { useIntervalFn } from '@vueuse/core'
import { computed, ref, watch, type ComputedRef } from 'vue'

const PAGE_MS = 7000

/**
 * Which of several pages is on show. They take turns, because nobody can scroll the display.
 * A new subject starts on its first page, with that page's full time.
 */
export function usePageTurns(count: () => number, subject: () => unknown): ComputedRef<number> {
  const turned = ref(0)
  const page = computed(() => Math.min(turned.value, count() - 1))
  const turning = useIntervalFn(() => (turned.value = (page.value + 1) % count()), PAGE_MS)
  watch(subject, () => {
    turned.value = 0
    turning.resume()
  })
  return page
}
