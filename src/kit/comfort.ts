import { msg } from '@lingui/core/macro'
import type { Overlay } from '../engine/scene'

export function vetoMarker(): Overlay {
  return { notes: [msg`✋ Veto: any time, no reason, never counted`] }
}

export function swapOnRequest(): Overlay {
  return { notes: [msg`Any role or prompt is swapped on request`] }
}
