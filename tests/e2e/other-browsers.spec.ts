import compat from '@mdn/browser-compat-data' with { type: 'json' }
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOM_NAME } from '../support/browser'
import { remoteHost } from '../support/http'
import { startParlour } from '../support/process'
import { useSlip } from './support/autoplay'
import { needs, needsDesktop } from './support/desktop'
import { ENGINES, openBrowser, whyNot } from './support/other-browsers'
import { expect, test } from './support/test'

let browser

test.afterEach(async () => {
  await browser?.close()
  browser = undefined
})

/** Only Chromium can be told where the room's name leads, so the others use loopback's address. */
async function openRoom(name = '127.0.0.1') {
  const env = { PARLOUR_PHONE_HOST: name }
  const host = await remoteHost(await startParlour(undefined, { env }))
  await host.send({ type: 'add-people', names: ['Ada', 'Bo', 'Cy', 'Dee'] })
  await host.send({ type: 'set-phones', on: true, address: null })
  await expect.poll(async () => (await host.view()).room.url).toBeTruthy()
  return { host, url: (await host.view()).room.url }
}

function slipCommand({ kind, seat, question }) {
  if (kind === 'screen-check') return { type: 'screen-is-private' }
  return question
    ? { type: 'slip-answer', seat, value: ['pass'] }
    : { type: 'slip-done', seat, newWord: false }
}

/** Hosts on, with the laptop for those who have no phone, until `done` holds for the view. */
async function hostUntil(host, done) {
  for (let view = await host.view(); !done(view); view = await host.view()) {
    const reply = view.slipOpen
      ? await host.send(slipCommand(await host.slip()), 'slip')
      : await host.send(view.controls.actions[0].command, 'console', view.stepVersion)
    // A step that moves on by itself may have gone already.
    if (!view.controls.passing) expect(reply).toMatchObject({ ok: true })
  }
}

const waitsForPhones = ({ slipOpen, controls }) =>
  !slipOpen && controls.actions.some(({ command }) => command.type === 'use-laptop')

/** The names of the boxes that reach past the window's edges. */
function croppedParts() {
  return [...document.querySelectorAll('.frame, .seat, .say')]
    .filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect()
      return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1
    })
    .map((part) => part.className)
}

async function photograph(name) {
  const folder = process.env.PARLOUR_SHOTS
  if (folder)
    writeFileSync(join(folder, `${name}.png`), await browser.session.takeScreenshot(), 'base64')
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} joins, holds a slip, votes and watches the TV`, { tag: '@desktop' }, async () => {
    needsDesktop()
    needs(whyNot(engine))
    const { host, url } = await openRoom()
    browser = await openBrowser(engine)
    const { session } = browser

    await session.get(url)
    await browser.press('Ada')
    await browser.find('.code')
    const [{ id }] = (await host.view()).room.phones
    await host.send({ type: 'approve-phone', phone: id })
    await expect.poll(browser.text).toContain('Watch the big screen')

    await host.send('open-setup')
    await host.send('start-game')
    await hostUntil(host, waitsForPhones)
    const paper = await browser.find('.handover .paper')
    await session.actions().move({ origin: paper }).press().perform()
    const word = await (await browser.find('.paper .main')).getText()
    await photograph(`${name}-slip`)
    await session.actions().move({ origin: paper, x: 60, y: 40 }).perform()
    expect(await session.executeScript('return String(getSelection())')).toBe('')
    await session.actions().release().perform()
    await expect.poll(browser.text).toContain('Hold to see')
    await browser.press('Done')
    await expect.poll(async () => waitsForPhones(await host.view())).toBe(false)

    await hostUntil(host, waitsForPhones)
    await browser.press('Cy')
    await browser.press('Confirm')
    await expect.poll(async () => waitsForPhones(await host.view())).toBe(false)

    await session.get(`${url}/tv`)
    await browser.find('.say')
    await hostUntil(host, ({ display }) => display.cue === 'reveal')
    const { display } = await host.view()
    expect(display.seats.map(({ votes }) => votes)).toEqual([0, 0, 1, 0])
    expect(display.seats[0].slip.text).toContain(word)
    await expect.poll(browser.text).toContain(display.say)
    expect(await session.executeScript(croppedParts)).toEqual([])
    await photograph(`${name}-tv`)
  })
}

for (const path of ['/', '/tv']) {
  test(`a browser that is too old gets one sentence at ${path}`, async ({ page }) => {
    const { url } = await openRoom()
    await page.addInitScript(() => delete String.prototype.replaceAll)
    await page.goto(url + path)
    await expect(page.locator('body')).toHaveText(/^This browser is too old for Parlour[^.]*\.\s*$/)
  })
}

/** JavaScript's own functions that came after Chromium 85, as [owner, name], by MDN's data. */
const newerBuiltIns = Object.entries(compat.javascript.builtins).flatMap(([owner, members]) =>
  Object.entries(members)
    .filter(
      ([, member]) =>
        parseFloat([member.__compat?.support.chrome].flat().at(-1)?.version_added) > 85,
    )
    .map(([name]) => [owner, name]),
)

/** Returns the list in which the page's errors gather. */
async function openAsOldBrowser(page, address) {
  const errors = []
  page.on('pageerror', ({ message }) => errors.push(message))
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()))
  await page.addInitScript((builtIns) => {
    for (const [owner, name] of builtIns) {
      delete window[owner]?.[name]
      delete window[owner]?.prototype?.[name]
    }
  }, newerBuiltIns)
  await page.goto(address)
  expect(await page.evaluate('typeof Object.hasOwn + typeof [].at')).toBe('undefinedundefined')
  return errors
}

test('a phone and its cryptography get a slip without any newer built-in', async ({ page }) => {
  const { host, url } = await openRoom(ROOM_NAME)
  const errors = await openAsOldBrowser(page, url)
  await page.getByRole('button', { name: 'Ada' }).click()
  await page.locator('.code').waitFor()
  await host.send({ type: 'approve-phone', phone: (await host.view()).room.phones[0].id })
  await host.send('open-setup')
  await host.send('start-game')
  await hostUntil(host, waitsForPhones)
  await useSlip(page)
  expect(errors).toEqual([])
})

test('the display and its libraries show a round without any newer built-in', async ({ page }) => {
  const { host, url } = await openRoom()
  const errors = await openAsOldBrowser(page, `${url}/tv`)

  await host.send('open-setup')
  await host.send({ type: 'set-option', option: 'ballots', value: 'laptop' })
  await host.send('start-game')
  for (const cue of ['turn', 'reveal', 'fanfare']) {
    await hostUntil(host, ({ display }) => display.cue === cue)
    await expect(page.locator('.say')).toHaveText((await host.view()).display.say)
  }
  expect(errors).toEqual([])
})
