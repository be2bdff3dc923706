import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'

/** Checks a page. The slip's frame is a page of its own, with its own landmarks. */
export async function expectAccessible(page) {
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()))
  const { violations } = await new AxeBuilder({ page }).analyze()
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 120)).join(' | ')}`,
  )
  expect.soft(found, await page.title()).toEqual([])
}
