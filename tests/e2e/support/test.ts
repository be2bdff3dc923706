import { test as base } from '@playwright/test'
import { cleanUp } from '../../support/process'
import { desktopParts, reportFrozenParts } from './frozen'

export { expect } from '@playwright/test'

/** Not asked for as a fixture below, because that would start one for the desktop tests too. */
let startedBrowser

/** After each test, closes the pages and the programs that it left open, and removes its folders. */
export const test = base.extend({
  browser: [({ browser }, use) => use((startedBrowser = browser)), { scope: 'worker' }],
  cleaningUp: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, testInfo) => {
      await use()
      if (testInfo.status !== testInfo.expectedStatus) await reportFrozenParts()
      desktopParts.clear()
      await Promise.all(startedBrowser?.contexts().map((context) => context.close()) ?? [])
      await cleanUp()
    },
    { auto: true },
  ],
})
