import { expect } from '@playwright/test'
import { join } from 'node:path'

import { answerForm, useSlip } from './autoplay'
import { expectAccessible } from './axe'
import { fingerOn, wave } from './drawing'
import { gone } from './room'

export async function openPhone(
  browser,
  room,
  { locale, url = room.url, prepare, staysAwake = false } = {},
) {
  const viewport = { width: 320, height: 568 }
  const context = await browser.newContext({ viewport, locale, isMobile: true, hasTouch: true })
  // The video that keeps a phone awake is a quarter of a test's work.
  if (!staysAwake) await context.addInitScript('HTMLMediaElement.prototype.play = async () => {}')
  if (prepare) await context.addInitScript(prepare)
  const phone = room.watch(await context.newPage())
  await phone.goto(url)
  return phone
}

/** Switches phones on, and leaves their dialog open. */
export async function openRoom(room) {
  await room.click('Phones')
  await room.host.getByRole('switch', { name: 'Let phones' }).click()
  room.url = await room.host.locator('dialog .address').innerText()
}

export async function askToJoin(browser, room, name, options) {
  const phone = await openPhone(browser, room, options)
  await phone.getByRole('button', { name, exact: true }).tap()
  await expect(phone.getByText('Waiting for the host')).toBeVisible()
  return phone
}

export function widestPart() {
  const parts = document.querySelectorAll('html, .scroller, .requests')
  return Math.max(...[...parts].map(({ scrollWidth }) => scrollWidth))
}

/** Runs in a phone's page. Scrolls from top to bottom, and names whatever has a button over it on the way. */
function coveredByButtons() {
  const scroller = document.querySelector('.scroller')
  const [start, found] = [scroller.scrollTop, new Set()]
  for (let top = 0; top < scroller.scrollHeight; top += 100) {
    scroller.scrollTop = top
    const { top: from, bottom: to } = scroller.getBoundingClientRect()
    for (const part of scroller.querySelectorAll(
      'h1, h2, p, label, button, input, select, .paper',
    )) {
      const box = part.getBoundingClientRect()
      if (!part.checkVisibility()) continue
      for (const y of [box.top + 2, box.bottom - 2].filter((at) => at > from && at < to)) {
        const button = document.elementFromPoint(box.left + box.width / 2, y)?.closest('button')
        if (button && !button.contains(part) && !part.contains(button)) found.add(part.textContent)
      }
    }
  }
  scroller.scrollTop = start
  return [...found]
}

/** Checks a phone's screen for width, for anything under a button and for axe, and keeps a picture if PARLOUR_SHOTS asks. */
export async function inspectPhone(phone, name) {
  // A page that has only just loaded has no view yet.
  await expect(phone.locator('h1').first()).toBeAttached()
  expect(await phone.evaluate(widestPart)).toBeLessThanOrEqual(320)
  await expect(phone.locator('fieldset:disabled:visible')).toHaveCount(0)
  await phone.evaluate(() => document.getAnimations().forEach((each) => each.finish()))
  expect(await phone.evaluate(coveredByButtons)).toEqual([])
  await expectAccessible(phone)
  const folder = process.env.PARLOUR_SHOTS
  if (folder) await phone.screenshot({ path: join(folder, `${name}.png`) })
}

/** Does what a phone is asking for, if anything. A playoff is left unanswered. */
export async function usePhone(phone, look = async () => undefined) {
  if (await phone.locator('.handover').isVisible()) {
    await useSlip(phone)
    return true
  }
  if (await phone.locator('[data-pad]').isVisible()) {
    const pad = await phone.locator('[data-pad]').elementHandle()
    await (await fingerOn(phone)).draw(wave(3))
    await phone.locator('[data-finish].primary').tap()
    await gone(pad)
    return true
  }
  const move = phone.locator('.move:visible', { hasNotText: 'playoff' })
  const live = move.locator('fieldset:not([disabled]):has(form, button.primary)')
  if ((await live.count()) === 0) return false
  await look((await move.locator('.primary, .prompt').first().innerText()).replace(/\W/g, ''))
  const card = await move.elementHandle()
  const form = live.locator('form')
  await ((await form.count()) ? answerForm(form) : live.locator('button.primary').tap())
  await gone(card)
  return true
}
