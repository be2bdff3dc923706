import { test } from '@playwright/test'
import { electron } from './room'

const said = new Set()

/** Skips the enclosing tests, with the reason, where they cannot run. CI forbids that. */
export function needs(missing) {
  if (missing && process.env.PARLOUR_NO_SKIPS)
    throw new Error(`${missing}, and skips are forbidden.`)
  if (missing && !process.env.TEST_WORKER_INDEX && !said.has(missing))
    console.log(`Some tests are skipped: ${missing}.`)
  said.add(missing)
  test.skip(Boolean(missing), missing)
}

export const needsDesktop = () => needs(electron.missing)
