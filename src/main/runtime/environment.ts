import { randomInt, randomUUID } from 'node:crypto'
import type { Random } from '../../engine/random'

/** The runtime's only sources of time and chance. Tests replace them. */
export interface Environment {
  monotonicMs(): number
  wallMs(): number
  newId(): string
  open: Random
  secret: Random
  /** Puts work off until the display has had time to paint the latest move. */
  afterPaint: (work: () => void) => void
}

const PAINT_MS = 16

export const realEnvironment: Environment = {
  monotonicMs: () => performance.now(),
  wallMs: () => Date.now(),
  newId: () => randomUUID(),
  open: (bound) => randomInt(bound),
  secret: (bound) => randomInt(bound),
  afterPaint: (work) => void setTimeout(work, PAINT_MS).unref(),
}
