import { chooseGame } from './support/autoplay'
import { NAMES, openAtFirstClue } from './support/mid-round'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

/** Longer than a bounce. */
const BETWEEN_CLICKS_MS = 300

function withClicker(room) {
  room.clickOn = async (key = 'PageDown') => {
    await room.host.waitForTimeout(BETWEEN_CLICKS_MS)
    await room.press(key)
  }
  return room
}

const atFirstClue = async (browser) =>
  withClicker(await openAtFirstClue(browser, { options: { turn: 'untimed' } }))

const speaker = (room) => room.display.getByRole('heading', { level: 1 })
const isBlank = (room) => room.display.locator('.screen.blank')

test('a clicker takes a round from its deal to the podium, but for keying in the ballots', async ({
  browser,
}) => {
  const room = withClicker(await openInBrowser(browser))
  await room.addNames(NAMES)
  await room.press('Enter')
  await chooseGame(room, 'Word Imposter Circle', { Rounds: '1', 'Turn length': 'untimed' })
  await room.host.evaluate(() => document.activeElement.blur())
  await room.clickOn()
  await room.passScreenCheck()
  await room.readSlips(NAMES)
  await room.clickOn()
  await expect(room.host.locator('[data-clue]')).toBeFocused()
  await room.clickOn('ArrowRight')
  await expect(speaker(room)).toHaveText('Bo')
  await room.clickOn('PageUp')
  await expect(speaker(room)).toHaveText('Ada')
  for (let turn = 0; turn < NAMES.length * 3; turn += 1) await room.clickOn()
  await room.clickOn()
  for (const key of '2111') await room.host.keyboard.press(key)
  await expect(room.host.getByText('All in.')).toBeVisible()
  await room.clickOn()
  await expect(room.display.locator('.burst')).toBeAttached()
  await room.clickOn()
  expect(await room.gameIsOver()).toBe(true)
})

test('a held or bouncing key acts once', async ({ browser }) => {
  const room = await atFirstClue(browser)
  const { keyboard } = room.host
  await room.host.waitForTimeout(BETWEEN_CLICKS_MS)
  await keyboard.down('PageDown')
  await expect(speaker(room)).toHaveText('Bo')
  await room.host.waitForTimeout(BETWEEN_CLICKS_MS)
  await keyboard.down('PageDown')
  await keyboard.up('PageDown')
  await room.host.waitForTimeout(BETWEEN_CLICKS_MS)
  // Made in the page, so that they are a bounce apart however slow the machine is.
  await room.host.evaluate(() => {
    const press = () => new KeyboardEvent('keydown', { key: '.', bubbles: true, cancelable: true })
    for (const event of [press(), press()]) document.activeElement.dispatchEvent(event)
  })
  await expect(isBlank(room)).toBeVisible()
  await room.clickOn()
  expect((await room.view()).display).toMatchObject({ blank: true, headline: 'Cy' })
})

test('B blanks from an empty clue box, and a clue can still begin with it', async ({ browser }) => {
  const room = await atFirstClue(browser)
  const box = room.host.locator('[data-clue]')
  await room.host.keyboard.press('b')
  await expect(isBlank(room)).toBeVisible()
  await expect(box).toHaveValue('')
  await room.host.keyboard.press('b')
  await expect(isBlank(room)).toHaveCount(0)
  await room.clickOn()

  await room.host.keyboard.type('Big bob.')
  await room.host.keyboard.press('ArrowRight')
  await expect(box).toHaveValue('Big bob.')
  await room.clickOn()
  await expect(room.display.getByText('Big bob.')).toBeVisible()

  await room.host.keyboard.press('b')
  await expect(box).toHaveValue('')
  await room.host.keyboard.type('lue')
  await expect(box).toHaveValue('blue')
  await room.press('Enter')
  await expect(room.display.getByText('blue')).toBeVisible()
})
