import { useStorage, type RemovableRef } from '@vueuse/core'

/** A value in the browser's local storage. Where storage is blocked, it lasts as long as the page does. */
export function useStored<Value>(name: string, initial: Value): RemovableRef<Value> {
  // `useLocalStorage` throws there, before the page has drawn anything.
  return useStorage(name, initial, undefined, { onError: () => undefined })
}
