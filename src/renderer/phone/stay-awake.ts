import { useDocumentVisibility, useEventListener } from '@vueuse/core'
import NoSleep from '@zakj/no-sleep'
import { computed, watch } from 'vue'
import type { PhoneView } from '../../model/phones/view'

/** A page on plain HTTP has no wake lock, so a silent video keeps the screen on. Only a tap can start it. */
export function useStayAwake(view: () => PhoneView | null): void {
  const noSleep = new NoSleep()
  // The library adds its video to the page, out of sight but not out of a screen reader's way.
  const video = document.querySelector('video')
  video?.setAttribute('aria-hidden', 'true')
  video?.removeAttribute('title')
  // It lasts a second, and a busy phone can miss the moment to rewind it.
  useEventListener(video, 'ended', () => noSleep.enable())
  const visibility = useDocumentVisibility()
  const isNeeded = computed(() => {
    const { kind, remote } = view() ?? {}
    const takesPart = ['waiting', 'seated', 'table'].includes(kind ?? '') || remote !== undefined
    return takesPart && visibility.value === 'visible'
  })

  // The tap that asks to join counts too, since the next one may be minutes away.
  useEventListener(window, 'click', () => view()?.kind !== 'over' && noSleep.enable(), {
    capture: true,
  })
  let hasPlayed = false
  watch(isNeeded, (needed) => {
    hasPlayed ||= noSleep.enabled
    if (!needed) noSleep.disable()
    else if (hasPlayed) void noSleep.enable()
  })
}
