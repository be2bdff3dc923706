import { join } from 'node:path'
import { scratchFolder } from '../support/process'
import { chooseGame, playToTheEnd, useConsole } from './support/autoplay'
import { NAMES, openAtFirstClue, openAtTheVote } from './support/mid-round'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

let room
test.afterEach(() => expect(room.errors).toEqual([]))

async function setUp(browser, options = {}, launch = {}) {
  room = await openInBrowser(browser, launch)
  await room.addNames(NAMES)
  await room.press('Enter')
  await chooseGame(room, 'Word Imposter Circle', options)
}

const toFirstClue = async (browser, settings) => (room = await openAtFirstClue(browser, settings))

const headline = () => room.display.getByRole('heading', { level: 1 })

test('names are pasted, dragged and keyed into order, and a refused one is kept', async ({
  browser,
}) => {
  room = await openInBrowser(browser)
  const { host } = room
  const order = host.locator('li .name')
  await host.keyboard.insertText('1. Ada\r\n2. Bo\n\n3. Cy\n4. Dee\n')
  await host.keyboard.press('Enter')
  await expect(order).toHaveText(NAMES)
  await order.nth(3).dragTo(order.nth(0))
  await expect(order).toHaveText(['Dee', 'Ada', 'Bo', 'Cy'])
  await host.locator('li', { hasText: 'Ada' }).first().focus()
  for (const moved of [
    ['Dee', 'Bo', 'Ada', 'Cy'],
    ['Dee', 'Bo', 'Cy', 'Ada'],
  ]) {
    await host.keyboard.press('ArrowDown')
    await expect(order).toHaveText(moved)
  }
  await host.getByLabel('Names').fill('a da')
  await host.keyboard.press('Enter')
  await expect(host.getByRole('alert')).toContainText('differ only by case or spaces')
  await expect(host.getByLabel('Names')).toHaveValue('a da')
  await room.photograph('roster')
})

test('a mirrored screen is told how to extend the desktop', async ({ browser }) => {
  await setUp(browser)
  await room.moving(() => room.click('Deal'))
  const slip = await room.slip()
  await room.photograph('screen-check')
  await slip.press('y')
  await expect(slip.root.getByText('choose Extend')).toBeVisible()
})

test('every interruption is one key, while a clue is being typed', async ({ browser }) => {
  await toFirstClue(browser)
  const { keyboard } = room.host
  await keyboard.type('very wet')
  await keyboard.press('F2')
  await expect(headline()).toHaveText('Paused')
  await room.press('F2')
  await expect(room.display.getByText('very wet')).toBeVisible()
  await keyboard.press('ArrowUp')
  await expect(room.display.getByRole('timer')).toHaveText(/1[1-9]|20/)
  await room.press('ArrowDown')
  await room.press(process.platform === 'darwin' ? 'Control+z' : 'Alt+z')
  await expect(headline()).toHaveText('Ada')
  await keyboard.press('F7')
  await expect(room.display.locator('.stage')).toHaveCount(0)
  await keyboard.press('F7')
  await expect(room.host.getByText('IMPOSTER', { exact: true })).toHaveCount(0)
  await keyboard.press('F10')
  await expect(room.host.getByText('IMPOSTER', { exact: true })).toBeVisible()
  await keyboard.press('F3')
  await expect(headline()).toHaveText('Veto')
  await keyboard.press('F9')
  await room.moving(() =>
    room.host.getByRole('dialog').getByRole('button', { name: 'Redeal' }).click(),
  )
  await expect(headline()).toHaveText('The deal')
})

test('a clue that is still being typed when the turn moves on stays with its speaker', async ({
  browser,
}) => {
  await toFirstClue(browser, { options: { advance: 'auto' }, holdsClock: true })
  await room.host.keyboard.type('slow')
  await room.parlour.skip(11_000)
  await expect(headline()).toHaveText('Bo')
  await room.host.keyboard.type('ly\n')
  const adasClue = room.display.locator('.seat', { hasText: 'Ada' }).locator('.clue')
  await expect(adasClue).toHaveText('slowly')
  await expect(room.display.locator('.clue')).toHaveCount(1)
  await expect(headline()).toHaveText('Bo')
  await room.host.getByLabel('Ada, First clues').fill('quickly')
  await room.host.keyboard.press('Enter')
  await expect(adasClue).toHaveText('quickly')
})

test('asking to redeal during the tally holds the reveal until the host has answered', async ({
  browser,
}) => {
  room = await openAtTheVote(browser)
  while (!(await room.passingOpening())) await useConsole(room)
  await room.host.keyboard.press('F9')
  await expect(headline()).toHaveText('Paused')
  await room.photograph('redeal-question')
  await room.host.getByRole('dialog').getByRole('button', { name: 'Redeal' }).click()
  await expect(headline()).toHaveText('The deal')
})

test('a double click on the next action moves on once', async ({ browser }) => {
  await toFirstClue(browser)
  await room.host.getByRole('button', { name: 'Next speaker' }).dblclick({ delay: 80 })
  await room.host.keyboard.press('F2')
  await expect(headline()).toHaveText('Paused')
  await expect(room.display.locator('.seat', { hasText: 'Speaking' }).locator('.name')).toHaveText(
    'Bo',
  )
})

test('paper slips print at one size, and a ballot is corrected after the reveal', async ({
  browser,
}) => {
  await setUp(browser, { Deal: 'paper', Rounds: '1' })
  await room.moving(() => room.click('Deal'))
  await room.passScreenCheck()
  const [tab] = await Promise.all([room.host.waitForEvent('popup'), room.click('Print the slips')])
  await expect(tab.locator('.outside')).toHaveText(NAMES)
  const sizes = await tab
    .locator('.slip > div')
    .evaluateAll((parts) => parts.map((part) => Math.round(part.offsetHeight / 3)))
  expect(new Set(sizes).size).toBe(1)
  if (process.env.PARLOUR_SHOTS)
    await tab.screenshot({ path: join(process.env.PARLOUR_SHOTS, 'slips.png') })
  await tab.close()

  await playToTheEnd(room)
  await room.click('Correct a result')
  await room.click('Dee’s ballot')
  await room.host.keyboard.press('p')
  await expect(room.host.getByRole('button', { name: 'Dee’s ballot' })).toContainText('PASS')
})

test('with no Chrome to print a PDF, the printable page is offered', async ({ browser }) => {
  await setUp(
    browser,
    { Deal: 'paper', Rounds: '1' },
    { env: { PARLOUR_CHROME: join(scratchFolder(), 'none') } },
  )
  await playToTheEnd(room)
  await room.click('Export')
  await room.click('Save as PDF')
  await expect(room.host.getByRole('alert')).toContainText('A PDF needs Chrome, Edge or Chromium')
  const [tab] = await Promise.all([
    room.host.context().waitForEvent('page'),
    room.host.getByRole('link', { name: 'printable page' }).click(),
  ])
  await expect(tab.getByRole('heading', { name: 'Word Imposter Circle' })).toBeVisible()
})

test('cards are chosen with their reasons, by an organiser who plays', async ({ browser }) => {
  await setUp(browser, { Rounds: '1' })
  await room.click('People')
  await room.host.getByRole('switch').click()
  await room.host
    .getByRole('dialog', { name: 'Which one is you?' })
    .getByRole('button', { name: 'Ada' })
    .click()
  await expect(room.host.getByRole('dialog')).toHaveCount(1)
  await room.host.keyboard.press('Escape')
  await room.click('Rule cards')
  await room.click('A gentle table')
  await room.click(/^Accusation Clock/)
  await expect(room.host.getByRole('button', { name: /^Short-Round Mode/ })).toContainText(
    'two timings',
  )
  await room.photograph('cards')
  await room.click('Done')
  await expect(room.display.getByText('Host and Player Split')).toBeAttached()
  await playToTheEnd(room)
  await expect(room.display.locator('li', { hasText: 'Card points' })).toContainText('6')
  await room.host.getByLabel('Veto Token').uncheck()
  await expect(room.display.locator('li', { hasText: 'Card points' })).toContainText('5')
})

test('the arrow keys choose a game, and Space deals it', async ({ browser }) => {
  await setUp(browser)
  await room.host.keyboard.press('ArrowDown')
  await expect(headline()).toHaveText('Practice Open Roles')
  await room.host.getByRole('button', { name: /^Practice/ }).focus()
  await room.host.keyboard.press('ArrowRight')
  await expect(room.host.getByRole('button', { name: /^Blind Role Swap/ })).toBeFocused()
  await room.press('Space')
  await room.passScreenCheck()
  await expect(room.display.locator('.heading')).toContainText('Blind Role Swap')
})

test('a habitual Space or Enter does not give up a question to the seer', async ({ browser }) => {
  await setUp(browser)
  await chooseGame(room, 'Host is the Seer', { Deal: 'paper' })
  await room.moving(() => room.click('Deal'))
  await room.passScreenCheck()
  await room.moving(() => room.click('Go on'))
  const slip = await room.slip()
  await slip.press('Space')
  await slip.press('Enter')
  await slip.press('2')
  await slip.press('Enter')
  await expect(slip.root.locator('.paper')).toBeVisible()
  await slip.keyboard.down('Space')
  await expect(slip.root.locator('.paper .main')).toHaveText(/YES|NO$/)
  await slip.keyboard.up('Space')
  await slip.press('Enter')
  await expect(slip.root.locator('h1')).toHaveText('Bo')
  await slip.press('p')
  await expect(slip.root.locator('.paper')).toBeVisible()
})

test('an undo while a quest’s slips turn takes the corrected count at once', async ({
  browser,
}) => {
  await setUp(browser)
  await chooseGame(room, 'Quest Team Vote', { Deal: 'paper' })
  await room.moving(() => room.click('Deal'))
  await room.passScreenCheck()
  await room.moving(() => room.click('Start the first quest'))
  await room.host.keyboard.type('12')
  for (const key of ['Enter', 'F6', '4', '1', 'F4']) await room.press(key)
  expect(await room.host.locator('main').getAttribute('aria-busy')).toBe('false')
  await room.press('0')
  await expect(headline()).toHaveText('Success!')
})
