import { watch, type Ref } from 'vue'

const BUZZ_MS = 200

/** Buzzes once for each new thing that is asked. An iPhone cannot, and has the lit card alone. */
export function useTurnCue(asked: Readonly<Ref<number | undefined>>): void {
  watch(asked, (stepVersion) => {
    // A browser complains of a buzz before the page's first tap.
    const mayBuzz = navigator.userActivation?.hasBeenActive
    if (stepVersion !== undefined && mayBuzz) navigator.vibrate?.(BUZZ_MS)
  })
}
