import { useIntervalFn } from '@vueuse/core'
import { computed, ref, type ComputedRef } from 'vue'

const PAGE_MS = 7000

/** Which of several pages is on show. They take turns, because nobody can scroll the display. */
export function usePageTurns(count: () => number): ComputedRef<number> {
  const turned = ref(0)
  const page = computed(() => Math.min(turned.value, count() - 1))
  useIntervalFn(() => (turned.value = (page.value + 1) % count()), PAGE_MS)
  return page
}
