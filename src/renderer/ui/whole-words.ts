import { useMutationObserver } from '@vueuse/core'
import type { ShallowRef } from 'vue'
import { shrinkToWidth, useRefit } from './table/fit'

/** Keeps the words whole in each element under `root` that `selector` picks, as text comes and goes. */
export function useWholeWords(
  root: Readonly<ShallowRef<HTMLElement | null>>,
  selector: string,
): void {
  const fit = (): void => shrinkToWidth(root.value?.querySelectorAll<HTMLElement>(selector) ?? [])
  useRefit(root, () => null, fit)
  useMutationObserver(root, fit, { childList: true, characterData: true, subtree: true })
}
