import { chooseGame } from './support/autoplay'
import { NAMES, openAtFirstClue } from './support/mid-round'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

const CHORD = process.platform === 'darwin' ? { ctrlKey: true } : { altKey: true }

let room
test.afterEach(() => expect(room.errors).toEqual([]))

/** Playwright types on a US keyboard only, so other layouts' events are made by hand. */
const strike = (root, key, code, more = {}) =>
  root.locator('body').dispatchEvent('keydown', { key, code, ...more })

const speaker = (screen) => screen.locator('.seat.lit .name')

async function deal(browser) {
  room = await openInBrowser(browser)
  await room.addNames(NAMES)
  await room.press('Enter')
  await chooseGame(room, 'Word Imposter Circle')
  await room.moving(() => room.click('Deal'))
}

async function toSecondClue(browser) {
  room = await openAtFirstClue(browser)
  await room.host.keyboard.insertText('warm')
  await room.press('Enter')
  await expect(speaker(room.display)).toHaveText('Bo')
}

test('the undo chord works on five layouts', async ({ browser }) => {
  await toSecondClue(browser)
  for (const [layout, key, code] of [
    ['AZERTY', 'z', 'KeyW'],
    ['German', 'z', 'KeyY'],
    ['Russian', 'я', 'KeyZ'],
    ['Greek', 'ζ', 'KeyZ'],
    ['Hebrew', 'ז', 'KeyZ'],
  ]) {
    await room.moving(() => strike(room.host, key, code, CHORD))
    await expect(speaker(room.display), layout).toHaveText('Ada')
    await room.press('ArrowDown')
    await expect(speaker(room.display)).toHaveText('Bo')
  }
})

test('a Latin letter is not taken for the one that a US keyboard has there', async ({
  browser,
}) => {
  await toSecondClue(browser)
  await strike(room.host, 'w', 'KeyZ', CHORD)
  await room.press('Space')
  await expect(speaker(room.display)).toHaveText('Cy')
})

test('the slip’s letters go by position on a Russian keyboard', async ({ browser }) => {
  await deal(browser)
  const { root } = await room.slip()
  await strike(root, 'т', 'KeyN')
  await expect(root.locator('h1')).toContainText('Ada')
})

test('Enter that ends a composition stays in the clue log’s field', async ({ browser }) => {
  await toSecondClue(browser)
  const field = room.host.getByRole('textbox', { name: /^Ada/ })
  await field.focus()
  await field.dispatchEvent('keydown', { key: 'Enter', isComposing: true })
  await expect(field).toBeFocused()
  await field.press('Enter')
  await expect(field).not.toBeFocused()
})

test('a Mac is shown its chords, and flips to the display by chord or button', async ({
  browser,
}) => {
  await toSecondClue(browser)
  const { host } = room
  await host.addInitScript(() => {
    Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (Macintosh)' })
  })
  await host.reload()
  await expect(host.getByRole('button', { name: /^Pause/ }).locator('kbd')).toHaveText('⌃P')
  await room.photograph('mac-keys')

  const flipped = host.getByRole('complementary', { name: 'The display' })
  await room.click('Display')
  await room.photograph('display-dialog')
  await room.click(/^Show it in this window/)
  await expect(speaker(flipped)).toHaveText('Bo')
  await expect(host.getByRole('dialog')).toHaveCount(0)
  await host.keyboard.press('Control+t')
  await expect(flipped).toHaveCount(0)
})
