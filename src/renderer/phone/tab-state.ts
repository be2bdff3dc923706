import { useEventListener, watchThrottled } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import type { UseDraft } from '../ui/phone-services'

// What outlasts a reload is kept in the tab's history entry, which works where storage is blocked.

interface TabState {
  /** The seed of the phone's key, for when the browser has no other place for it. */
  seed?: string
  /** The round that the drafts belong to. */
  round?: string | null
  drafts?: Record<string, unknown>
}

/** Safari allows 100 changes to the history in 30 seconds. */
const SAVE_MS = 400

export const tabState = shallowRef((history.state as TabState | null) ?? {})

function save(): void {
  // The history cannot hold Vue's reactive proxies.
  history.replaceState(JSON.parse(JSON.stringify(tabState.value)), '')
}

watchThrottled(tabState, save, { throttle: SAVE_MS, trailing: true })
useEventListener(window, 'beforeunload', save)

/** A draft is forgotten when another round begins. */
export function draftsOf(round: () => string | null): UseDraft {
  const drafts = (): TabState['drafts'] =>
    tabState.value.round === round() ? tabState.value.drafts : {}
  return <Value>(name: string, initial: Value) =>
    computed({
      get: () => (drafts()?.[name] as Value | undefined) ?? initial,
      set(value) {
        const changed = { ...drafts(), [name]: value }
        tabState.value = { ...tabState.value, round: round(), drafts: changed }
      },
    })
}
