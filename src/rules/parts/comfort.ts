import type { Overlay } from '../steps/step'

export function vetoMarker(): Overlay {
  return { notes: ['✋ Veto: any time, no reason, never counted'] }
}

export function softTheme(): Overlay {
  return { notes: ['Any role or prompt is swapped on request'] }
}
