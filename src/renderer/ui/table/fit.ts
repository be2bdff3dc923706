import { useEventListener, useResizeObserver } from '@vueuse/core'
import { onMounted, watch, type ShallowRef } from 'vue'

/** The smallest size that can be read from the sofa. */
export const READABLE = 28

/** Sets the largest font size at which `overflows` is false, or else the smallest allowed. */
export function fitFont(
  element: HTMLElement,
  maxSize: number,
  minSize: number,
  overflows: () => boolean,
): boolean {
  for (let size = maxSize; ; size = Math.max(minSize, Math.floor(size * 0.92))) {
    element.style.fontSize = `${size}px`
    if (!overflows()) return true
    if (size === minSize) return false
  }
}

/** Runs `fit` whenever the box, its content or the fonts change. */
export function useRefit(
  box: Readonly<ShallowRef<HTMLElement | null>>,
  content: () => unknown,
  fit: () => void,
): void {
  onMounted(fit)
  watch(content, fit, { flush: 'post' })
  useResizeObserver(box, fit)
  useEventListener(document.fonts, 'loadingdone', fit)
}

/** The floor for a word that is too wide for its place. One that is still too wide is broken. */
export const SMALLEST = 11

export function isTooWide(element: HTMLElement): boolean {
  return element.scrollWidth > element.clientWidth + 1
}

/** Shrinks each element whose longest word is wider than it is, so that the word stays whole. */
export function shrinkToWidth(elements: Iterable<HTMLElement>): void {
  for (const element of elements) {
    const overflows = (): boolean => isTooWide(element)
    Object.assign(element.style, { fontSize: '', overflowWrap: '' })
    if (!overflows()) continue
    const size = parseFloat(getComputedStyle(element).fontSize)
    if (!fitFont(element, size, Math.min(size, SMALLEST), overflows))
      element.style.overflowWrap = 'anywhere'
  }
}
