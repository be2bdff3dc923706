import { defineConfig } from '@playwright/test'
import { availableParallelism } from 'node:os'
import { launchOptions, ROOM_NAME } from './tests/support/browser'
import { isFullRun } from './tests/support/sample'

// Every Parlour that a worker starts serves its phones on loopback, from that worker's own ten ports.
process.env.PARLOUR_PHONE_HOST = ROOM_NAME
process.env.PARLOUR_PHONE_PORT = `${21_000 + 10 * Number(process.env.TEST_PARALLEL_INDEX ?? 0)}`

/** These share the screens and their keyboard focus, so they go one at a time, beside the others. */
const ON_THE_DESKTOP = /(desktop|sound|packaged)\.spec\.ts|@desktop/
/** These take a minute each, so `npm test` leaves them to `npm run test:install` and `npm run test:full`. */
const INSTALLING = /installed\.spec\.ts/
/** Long journeys whose parts `npm test` has elsewhere, which it leaves to `npm run test:full`. */
const LEFT_OUT = isFullRun ? [] : [/@full/]

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  timeout: 240_000,
  expect: { timeout: 15_000 },
  // Each test runs a Parlour and a browser, and spends part of its time waiting for them.
  workers: Math.min(availableParallelism() + 1, 8),
  // A test that needs a second try has a fault, and must show it.
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { actionTimeout: 15_000, launchOptions },
  projects: [
    { name: 'desktop', grep: ON_THE_DESKTOP, workers: 1 },
    { name: 'browser', grepInvert: [ON_THE_DESKTOP, INSTALLING, ...LEFT_OUT], fullyParallel: true },
    { name: 'install', grep: INSTALLING, fullyParallel: true },
  ],
})
