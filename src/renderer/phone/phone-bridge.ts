import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js'
import { useEventListener } from '@vueuse/core'
import type { Ref } from 'vue'
import type { Bridge } from '../../model/connection/bridge'
import { newPhoneSeed, phoneIdentity, type PhoneIdentity } from '../../model/phones/encryption'
import { PageSocket } from '../ui/socket'
import { useStored } from '../ui/stored'
import { tabState } from './tab-state'

/** All the tabs of a phone share one key. Where storage is blocked, each tab has its own. */
export function loadIdentity(): Promise<PhoneIdentity> {
  const { seed = bytesToHex(newPhoneSeed()) } = tabState.value
  const stored = useStored('parlour-key', seed).value
  tabState.value = { ...tabState.value, seed: stored }
  return phoneIdentity(hexToBytes(stored))
}

export function phoneBridge(identity: PhoneIdentity, online: Ref<boolean>): Bridge {
  const socket = new PageSocket('/api/phone/socket', online, () => identity.startHandshake())
  // A locked phone can show nothing, so it hangs up, and the room is told at once that it is away.
  const followVisibility = (): void => (document.hidden ? socket.close() : socket.open())
  useEventListener(document, 'visibilitychange', followVisibility)
  useEventListener(window, 'online', followVisibility)
  return {
    send: socket.send,
    watch(listener) {
      socket.watch(listener)
      if (document.hidden) socket.close()
    },
  }
}
