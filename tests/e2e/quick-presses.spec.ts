import { apiOf, currentView } from '../support/http'
import { NAMES, openAtFirstClue, openAtTheVote } from './support/mid-round'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

// The console hears of each change late, as on a busy laptop, so every press outruns its view.
const lag = { host: 250 }

let room

test.afterEach(() => expect(room.errors).toEqual([]))

const speaker = () => room.display.locator('.seat', { hasText: 'Speaking' }).locator('.name')
const headline = () => room.display.getByRole('heading', { level: 1 })

/** The console hears nothing until the last key is down, however slowly this machine presses them. */
async function pressAll(...keys) {
  await room.host.evaluate(() => {
    window.viewsHeld = new Promise((release) => (window.releaseViews = release))
  })
  for (const key of keys) await room.host.keyboard.press(key)
  await room.host.evaluate(() => window.releaseViews())
}

async function toTheNames(browser) {
  room = await openInBrowser(browser, { lag })
  await room.addNames(NAMES)
}

const toFirstClue = async (browser, game) => (room = await openAtFirstClue(browser, { game, lag }))

test('a key that switches something on and off does both, however quickly it is pressed', async ({
  browser,
}) => {
  await toFirstClue(browser)
  await pressAll('F7', 'F7', 'F3')
  await expect(headline()).toHaveText('Veto')

  await expect(room.host.locator('main h1')).toHaveText('Veto')
  await room.press('F2')
  await pressAll('F10', 'F10', 'F2', 'F2', 'F7')
  await expect(room.host.getByRole('button', { name: 'Unblank' })).toBeVisible()
  await expect(room.host.getByRole('button', { name: 'Show roles' })).toBeVisible()
  await expect(room.host.getByRole('button', { name: 'Pause' })).toBeVisible()
  await expect(room.host.getByText('IMPOSTER', { exact: true })).toHaveCount(0)
})

for (const veiling of ['F2', 'ArrowDown']) {
  test(`“Hide roles” never shows them, though ${veiling} has just hidden them`, async ({
    browser,
  }) => {
    await toFirstClue(browser)
    await pressAll('F10')
    await expect(room.host.getByRole('button', { name: 'Hide roles' })).toBeVisible()
    await pressAll(veiling, 'F10', 'F7')
    await expect(room.host.getByRole('button', { name: 'Unblank' })).toBeVisible()
    await expect(room.host.getByRole('button', { name: 'Show roles' })).toBeVisible()
  })
}

test('“Pause” never resumes, though something else has just paused the game', async ({
  browser,
}) => {
  await toFirstClue(browser)
  await pressAll('F3', 'F2', 'F7')
  await expect(room.host.getByRole('button', { name: 'Unblank' })).toBeVisible()
  await expect(room.host.locator('main h1')).toHaveText('Veto')
})

test('Enter logs a clue and moves on before any later key acts', async ({ browser }) => {
  await toFirstClue(browser)
  await room.host.keyboard.type('rain\n')
  await room.host.keyboard.type('sun')
  await expect(room.host.locator('main').getByLabel('Bo', { exact: true })).toHaveValue('sun')
  await pressAll('Enter', 'F2')
  await expect(headline()).toHaveText('Paused')
  await expect(speaker()).toHaveText('Cy')
  const spoken = room.display.locator('.seat:has(.clue)')
  await expect(spoken).toHaveText([/Ada\s*rain$/, /Bo\s*sun$/])
})

const keysOf = (text) => [...text].map((key) => ({ '\n': 'Enter', ' ': 'Space' })[key] ?? key)
const logged = async () => (await room.view()).log.lines.map(({ name, text }) => `${name}: ${text}`)

test('clues that are typed ahead of the console each go to their own speaker', async ({
  browser,
}) => {
  await toFirstClue(browser)
  await pressAll(...keysOf('first\nsecond\nthird\n'))
  await expect.poll(logged).toEqual(['Ada: first', 'Bo: second', 'Cy: third', 'Dee: '])
  await expect(room.host.locator('main').getByLabel('Dee', { exact: true })).toBeVisible()
  await pressAll(...keysOf(' fifth\n'))
  await expect.poll(async () => (await logged()).slice(3)).toEqual(['Dee: ', 'Ada: fifth', 'Bo: '])
})

for (const pass of ['ArrowDown', 'Enter', 'Space']) {
  test(`and a pass between them, with ${pass}, skips its own speaker`, async ({ browser }) => {
    await toFirstClue(browser)
    await pressAll(...keysOf('first\n'), pass, ...keysOf('third\n'))
    await expect.poll(logged).toEqual(['Ada: first', 'Bo: ', 'Cy: third', 'Dee: '])
  })
}

test('and so they do where two speak at once', async ({ browser }) => {
  await toFirstClue(browser, 'teams')
  await pressAll(...keysOf('a\nb\nc\nd\n'))
  await expect
    .poll(async () => (await room.view()).log.lines.map(({ text }) => text))
    .toEqual(['a', 'b', 'c', 'd', '', ''])
})

test('a doubled press still moves the game on once', async ({ browser }) => {
  await toFirstClue(browser)
  await pressAll('ArrowDown', 'ArrowDown', 'F2')
  await expect(headline()).toHaveText('Paused')
  await expect(speaker()).toHaveText('Bo')
})

test('Space right behind the last ballot locks the vote, and a dialog holds the reveal', async ({
  browser,
}) => {
  room = await openAtTheVote(browser, { lag })
  await pressAll('2', '1', '1', '1', 'Space', 'F1')
  await expect(headline()).toHaveText('Paused')
  expect((await room.view()).display.moment.piles[0]).toMatchObject({ seat: 0, voters: [1, 2, 3] })
  await room.photograph('keys')
})

test('quick steps through the seats and the games all count', async ({ browser }) => {
  await toTheNames(browser)
  await room.host.locator('li', { hasText: 'Ada' }).first().focus()
  await pressAll('ArrowDown', 'ArrowDown')
  await expect(room.host.locator('li .name')).toHaveText(['Bo', 'Cy', 'Ada', 'Dee'])
  await room.moving(() => room.click('Choose a game'))
  await pressAll('ArrowDown', 'ArrowDown')
  await expect(headline()).toHaveText('Veto Token Night')
})

test('a card or a setting that is picked quickly does not undo the one before', async ({
  browser,
}) => {
  await toTheNames(browser)
  await room.press('Enter')
  await room.click('Rule cards')
  await room.click(/^Accusation Clock/)
  await room.click(/^Veto Token/)
  await expect(room.host.locator('.cards [aria-pressed=true] b')).toHaveCount(2)
  await room.click('Done')

  await room.click(/^Display/)
  await room.host.getByLabel('Mute all sound').click()
  await room.host.getByLabel('Light theme').click()
  await expect(room.host.locator('html')).toHaveAttribute('data-theme', 'light')
  const { display } = await currentView(apiOf(room.parlour, 'socket'))
  expect(display.look).toMatchObject({ theme: 'light', sound: false })
})
