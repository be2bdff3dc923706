import { setTimeout as sleep } from 'node:timers/promises'

const PATIENCE_MS = 5000

/** The parts of the desktop app that the test in hand has open: its pages, and its main process. */
export const desktopParts = new Map()

/** A frozen part shows in a test only as a timeout. This says which one it was. */
export async function reportFrozenParts() {
  for (const [name, part] of desktopParts) {
    const answer = part.evaluate('"answers"').catch((error) => error.message)
    console.error(`The ${name}: ${await Promise.race([answer, sleep(PATIENCE_MS, 'is frozen')])}`)
  }
}
