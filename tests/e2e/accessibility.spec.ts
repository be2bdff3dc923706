import { isFullRun } from '../support/sample'
import { chooseGame, playToTheEnd } from './support/autoplay'
import { expectAccessible, violationsIn } from './support/axe'
import { layoutFaults, settle } from './support/layout'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

// Screens draw step kinds, so these games between them show every kind of screen.
const evenings = [
  ['dark', 'Word Imposter Circle', { Rounds: '1' }],
  ['light', 'Quest Team Vote', { Matches: '1', Deal: 'paper' }],
  ['light', 'Insider', { Rounds: '1', Variant: 'advanced' }],
]

for (const [theme, game, options] of isFullRun ? evenings : evenings.slice(-1)) {
  test(`axe finds nothing in ${game}, in the ${theme} theme`, async ({ browser }) => {
    const room = await openInBrowser(browser)
    await room.addNames(['Ada', 'Bo', 'Cy', 'Dee'])
    await room.click('Display')
    if (theme === 'light') await room.host.getByLabel('Light theme').check()
    await room.host.keyboard.press('Escape')
    await room.moving(() => room.click('Choose a game'))
    await chooseGame(room, game, options)
    const seen = new Set()
    async function look(where) {
      const screen = where + (await room.host.locator('main button').allTextContents()).at(-1)
      if (seen.has(screen)) return
      seen.add(screen)
      await Promise.all([expectAccessible(room.host), expectAccessible(room.display)])
      await room.photograph(`${theme}-${game[0]}-${seen.size}`)
    }
    await playToTheEnd(room, { look })
    await room.click('End the night')
    await look('confirm')
    await room.press('Enter')
    await look('recap')
    await settle(room.display)
    expect(await room.display.evaluate(layoutFaults)).toEqual([])
  })
}

test('axe finds a fault that is planted in the console, and one in the slip’s frame', async ({
  browser,
}) => {
  const room = await openInBrowser(browser)
  await room.addNames(['Ada', 'Bo', 'Cy', 'Dee'])
  await room.press('Enter')
  await room.host
    .locator('main button.primary')
    .evaluate((button) => Object.assign(button.style, { color: '#777', background: '#888' }))
  expect(await violationsIn(room.host)).toEqual([expect.stringContaining('color-contrast')])
  await room.press('Space')
  const { root } = await room.slip()
  await root.locator('h1').evaluate((heading) => heading.after(document.createElement('button')))
  expect(await violationsIn(room.host)).toContainEqual(expect.stringContaining('button-name'))
})

test('axe finds nothing in any dialog, ? lists the keys, and focus is always visible', async ({
  browser,
}) => {
  const room = await openInBrowser(browser)
  const { host } = room
  await host.keyboard.press('?')
  await expect(host.getByRole('dialog', { name: 'Keys' })).toContainText('Redeal')
  await expectAccessible(host)
  await host.keyboard.press('Escape')
  await room.moving(() => room.click('Rehearse with a demo night'))
  await expect(room.display.getByText('Demo night')).toBeVisible()

  for (let stop = 0; stop < 45; stop += 1) {
    await host.keyboard.press('Tab')
    const outline = await host.evaluate(
      () =>
        document.activeElement === document.body ||
        getComputedStyle(document.activeElement).outlineStyle,
    )
    expect(outline).not.toBe('none')
  }
  for (const dialog of ['Rule cards', 'Save as a favourite', 'People', 'Phones', 'Display']) {
    await room.click(dialog)
    await expect(host.getByRole('dialog')).toBeVisible()
    await expectAccessible(host)
    if (dialog !== 'Display') await host.keyboard.press('Escape')
  }
  await room.click('Test card')
  await expect(room.display.getByText('Is the whole yellow frame in view')).toBeVisible()
  await expectAccessible(room.display)
  await room.photograph('test-card')
  await host.getByLabel('Reduce motion').check()
  await expect(room.display.locator('.screen')).toHaveAttribute('data-motion', 'reduced')
  await host.keyboard.press('Escape')

  await host.keyboard.press('F12')
  await expect(
    host
      .getByRole('complementary', { name: 'The display' })
      .getByRole('list', { name: 'How to play' }),
  ).toBeVisible()
  await host.keyboard.press('F12')
  await expect(host.getByRole('complementary', { name: 'The display' })).toHaveCount(0)
})
