import { expect } from '@playwright/test'
import axe from 'axe-core'

/** What axe finds in a page and its frames. It is loaded once for each, as that takes longer than a check. */
export async function violationsIn(page) {
  for (const frame of page.frames()) {
    if (await frame.evaluate(() => !window.axe)) await frame.evaluate(axe.source)
  }
  return page.evaluate(async () => {
    document.getAnimations().forEach((animation) => animation.finish())
    const { violations } = await window.axe.run({ resultTypes: ['violations'] })
    return violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 120)).join(' | ')}`,
    )
  })
}

export async function expectAccessible(page) {
  expect.soft(await violationsIn(page), await page.title()).toEqual([])
}
