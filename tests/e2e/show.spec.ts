import { playToTheEnd, useConsole } from './support/autoplay'
import { expectAccessible } from './support/axe'
import { chooseShortGame } from './support/games'
import { NAMES, openAtTheVote } from './support/mid-round'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

const playStates = (room) =>
  room.display.evaluate(() => [
    ...new Set(document.getAnimations().map(({ playState }) => playState)),
  ])

/** So that only a hurry can end a movement. */
async function slowDown(page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Animation.setPlaybackRate', { playbackRate: 0.01 })
  return session
}

async function dealOnPaper(room, game = 'word-imposter') {
  await chooseShortGame(room, game, { deal: 'paper' })
  await room.moving(() => room.command('start-game').click())
}

async function reachTheVotes(browser) {
  const room = await openAtTheVote(browser, { options: { rounds: '1' }, animated: true })
  while (!(await room.passingOpening())) await useConsole(room)
  return room
}

test('a face that is changed on the console appears in the lobby', async ({ browser }) => {
  const room = await openInBrowser(browser)
  await room.addNames(NAMES)
  await room.click('Change Bo’s face')
  const dialog = room.host.getByRole('dialog')
  await expect(dialog.getByRole('button', { name: 'Fox' })).toHaveCount(0)
  await dialog.getByRole('button', { name: 'Robot' }).click()
  await expectAccessible(room.host)
  const face = room.display.locator('.guest', { hasText: 'Bo' }).locator('img')
  await expect(face).toHaveAttribute('src', /robot/)
  await expect.poll(() => face.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
})

test('the console’s picture of a game’s title takes none of the console’s own styles', async ({
  browser,
}) => {
  const room = await openInBrowser(browser)
  await room.addNames(NAMES)
  await room.press('Enter')
  const lookOn = (page) =>
    page.locator('.screen .title > :has(.marquee)').evaluate((poster) => {
      const { backgroundColor, padding } = getComputedStyle(poster)
      return { backgroundColor, padding }
    })
  expect(await lookOn(room.host)).toEqual(await lookOn(room.display))
})

test('a pause holds the votes in the air, and they go on from there', async ({ browser }) => {
  const room = await reachTheVotes(browser)
  await room.host.keyboard.press('F2')
  await expect(room.display.getByRole('heading', { level: 1 })).toHaveText('Paused')
  await expect(room.display.locator('.say')).toBeVisible()
  await expect.poll(() => playStates(room)).toEqual(['paused'])
  await room.host.keyboard.press('F2')
  await expect.poll(() => playStates(room)).not.toContain('paused')
  await expect(room.display.locator('.banner')).toContainText('was the imposter')
})

test('a pause in the held breath gives nothing away, and one after the reveal takes nothing back', async ({
  browser,
}) => {
  const room = await reachTheVotes(browser)
  const sessions = await Promise.all([room.display, room.host].map(slowDown))
  await room.hurry(await room.passingOpening())
  const [points, sentence] = [
    room.display.locator('.words > :last-child'),
    room.display.locator('.say'),
  ]
  await expect(points).toContainText('point')
  await expect(room.host.locator('.script .lines')).toHaveCSS('opacity', '0')
  await room.host.keyboard.press('F2')
  await expect(sentence).toContainText('Take your time')
  await expect(sentence).toHaveCSS('opacity', '1')
  await expect(points).toHaveCSS('opacity', '0')

  for (const session of sessions)
    await session.send('Animation.setPlaybackRate', { playbackRate: 1 })
  await room.press('F2')
  await expect.poll(() => playStates(room)).toEqual([])
  await expect(room.host.locator('.script .lines')).toHaveCSS('opacity', '1')
  await slowDown(room.display)
  await room.host.keyboard.press('F2')
  await expect(room.host.locator('.script h1')).toHaveText('Paused')
  await expect(sentence).toContainText('Take your time')
  await room.host.keyboard.press('F2')
  await expect(sentence).not.toContainText('Take your time')
  expect(await playStates(room)).toEqual([])
})

test('unblanking stages an unmasking again only if the room has not seen its end', async ({
  browser,
}) => {
  const room = await reachTheVotes(browser)
  await slowDown(room.display)
  await room.hurry(await room.passingOpening())
  const banner = room.display.locator('.banner')
  await expect(banner).toContainText('was the imposter')
  async function blankAndUnblank() {
    await room.host.keyboard.press('F7')
    await expect(banner).toHaveCount(0)
    await room.host.keyboard.press('F7')
    await expect(banner).toBeAttached()
  }

  await blankAndUnblank()
  await expect(banner).toHaveCSS('opacity', '0')
  await room.display.evaluate(() => document.getAnimations().forEach((each) => each.finish()))
  await blankAndUnblank()
  expect(await playStates(room)).toEqual([])
  await expect(banner).toHaveCSS('opacity', '1')
})

test('Space hurries a podium before it leaves it', async ({ browser }) => {
  const room = await reachTheVotes(browser)
  await room.hurry(await room.passingOpening())
  await room.skipHold()
  await slowDown(room.display)
  await room.host.clock.install()
  await room.host.clock.pauseAt(Date.now() + 1000)
  await room.press('Space')
  await expect(room.display.locator('.podium')).toBeAttached()
  await room.host.clock.runFor(1000)
  await room.host.keyboard.press('Space')
  await expect.poll(() => playStates(room)).toEqual([])
  expect(await room.gameIsOver()).toBe(true)
})

test('Space hurries an unmasking to its end, and does not skip it', async ({ browser }) => {
  const room = await reachTheVotes(browser)
  await slowDown(room.display)
  await room.host.clock.install()
  await room.host.clock.pauseAt(Date.now() + 1000)
  await room.hurry(await room.passingOpening())
  await expect(room.display.locator('.banner')).toContainText('was the imposter')
  expect(await playStates(room)).toEqual(['running'])
  await room.host.clock.runFor(1000)
  await room.host.keyboard.press('Space')
  await expect.poll(() => playStates(room)).toEqual([])
  await expect(room.display.locator('.banner')).toBeVisible()
})

test('the console has tonight’s standings, and the finale gives its awards one at a time', async ({
  browser,
}) => {
  const room = await openInBrowser(browser)
  await room.addNames(NAMES)
  await room.press('Enter')
  // Each names the next, so whatever the deal, one sees through the imposter and yet they escape.
  const inARing = { ballot: (voter) => (voter + 1) % NAMES.length }
  await dealOnPaper(room, 'no-elimination')
  await playToTheEnd(room, inARing)
  await room.press('Space')
  await dealOnPaper(room)
  await expect(
    room.host.locator('section.standings', { hasText: 'Tonight' }).locator('li'),
  ).toHaveCount(4)
  await playToTheEnd(room, inARing)
  await room.click('End the night')
  await room.moving(() => room.click('End the night'))

  await expect(room.host.getByRole('button', { name: 'Copy as a picture' })).toBeInViewport()
  const { honours } = (await room.view()).display.moment
  expect(honours).toHaveLength(4)
  for (const { reason } of honours) {
    await expect(room.display.locator('.honour .reason')).toHaveText([reason])
    await room.host.keyboard.press('Space')
  }
  await expect(room.display.getByRole('heading', { name: 'The night, by placings' })).toBeVisible()
})

test('the library opens with no names, and the narrator says when it has no voice', async ({
  browser,
}) => {
  const room = await openInBrowser(browser)
  await room.moving(() => room.click('Look through the games'))
  await expect(room.host.getByRole('heading', { name: 'Find the imposter' })).toBeVisible()
  await expect(room.host.getByText('You will need')).toBeVisible()
  await expect(room.host.getByLabel('Turns move on')).toHaveCount(0)
  await expect(room.display.getByText('Turns move on')).toHaveCount(0)

  await room.host.evaluate(() => {
    speechSynthesis.getVoices = () => [{ name: 'Online', lang: 'en-GB', localService: false }]
  })
  await room.click('Display')
  await expect(room.host.getByText('This computer has no offline voice')).toBeVisible()
  await expect(room.host.getByLabel('A narrator reads')).toBeDisabled()
})
