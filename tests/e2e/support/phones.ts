import { expect } from '@playwright/test'
import { join } from 'node:path'

import { answerForm, useSlip } from './autoplay'
import { expectAccessible } from './axe'
import { gone } from './room'

export async function openPhone(browser, room, { locale } = {}) {
  const viewport = { width: 320, height: 568 }
  const context = await browser.newContext({ viewport, locale, isMobile: true, hasTouch: true })
  const phone = room.watch(await context.newPage())
  await phone.goto(room.url)
  return phone
}

/** Switches phones on, and leaves their dialog open. */
export async function openRoom(room) {
  await room.click('Phones')
  await room.host.getByRole('switch', { name: 'Let phones' }).click()
  room.url = await room.host.locator('dialog .address').innerText()
}

export async function askToJoin(browser, room, name) {
  const phone = await openPhone(browser, room)
  await phone.getByRole('button', { name, exact: true }).tap()
  await expect(phone.getByText('Waiting for the host')).toBeVisible()
  return phone
}

/** Checks a phone's screen for width and for axe, and keeps a picture if PARLOUR_SHOTS asks. */
export async function inspectPhone(phone, name) {
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320)
  await expect(phone.locator('fieldset:disabled:visible')).toHaveCount(0)
  await phone.evaluate(() => document.getAnimations().forEach((each) => each.finish()))
  await expectAccessible(phone)
  const folder = process.env.PARLOUR_SHOTS
  if (folder) await phone.screenshot({ path: join(folder, `${name}.png`), fullPage: true })
}

/** Does what a phone is asking for, if anything. A playoff is left unanswered. */
export async function usePhone(phone, look = async () => undefined) {
  if (await phone.locator('.handover').isVisible()) {
    await useSlip(phone)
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
