import { join } from 'node:path'
import { isolate } from '../../src/model/text/isolate'

import { chooseGame, LONG_NAMES, useConsole, useSlip } from './support/autoplay'
import { expectAccessible } from './support/axe'
import { expectWinners } from './support/endings'
import { askToJoin, inspectPhone, widestPart } from './support/phones'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

async function seatPhones(browser, room, names) {
  await room.click('Phones')
  await room.host.getByRole('switch', { name: 'Let phones' }).click()
  await expect(room.host.getByText('Guest Wi-Fi often')).toBeVisible()
  room.url = await room.host.locator('dialog .address').innerText()
  await expect(room.display.getByRole('img', { name: `A QR code for ${room.url}` })).toBeVisible()
  const phones = []
  for (const name of names) {
    const phone = await askToJoin(browser, room, name)
    await room.click(`Let ${isolate(name)} in`)
    await expect(phone.getByText('Watch the big screen')).toBeVisible()
    phones.push(phone)
  }
  await room.photograph('phones')
  await room.host.getByRole('button', { name: 'Close' }).click()
  return phones
}

/** Plays on until `done`. With phones at every seat, the laptop must never be handed over. */
async function play(room, phones, done, { laptop = false, shots = 'phone' } = {}) {
  const seen = new Set()
  async function look(phone) {
    expect(await phone.evaluate(widestPart)).toBeLessThanOrEqual(320)
    const screen = (await phone.locator('header p').innerText()).replace(/\W/g, '').slice(0, 18)
    if (seen.has(screen)) return
    seen.add(screen)
    await inspectPhone(phone, `${shots}-${screen}`)
  }
  while (!(await done())) {
    if (await room.slipIsOpen()) {
      const { root } = await room.slip()
      if (await room.screenCheckIsOpen()) {
        await room.passScreenCheck()
        continue
      }
      expect(laptop).toBe(true)
      await room.afterSlip(() => useSlip(root))
    } else if (await room.waitsForPhones()) {
      // From the last seat, so that the order differs from the laptop's.
      const busy = await Promise.all(phones.map((phone) => phone.locator('.handover').count()))
      const phone = phones[busy.lastIndexOf(1)]
      if (phone) await room.afterSlip(() => useSlip(phone, () => look(phone)))
    } else {
      await useConsole(room)
    }
  }
}

async function playToTheWinners(room, phones, shots) {
  await play(room, phones, () => room.gameIsOver(), { shots })
  await expectWinners(room)
}

async function playFirstPrompt(room, phones, shots) {
  const revealed = async () => (await room.view()).display.cue === 'reveal'
  await play(room, phones, revealed, { shots })
  await expect(room.display.getByText('1 of 13 found')).toBeVisible()
}

const ON_ELEVEN_PHONES = [
  ['Word Imposter Circle', { Rounds: '1' }, playToTheWinners],
  ['Quest Team Vote', { Matches: '1' }, playToTheWinners],
  ['Insider', { Rounds: '1', Variant: 'advanced' }, playToTheWinners],
  ['Just One Cancel Clues', {}, playFirstPrompt],
]

test(
  `eleven phones play ${ON_ELEVEN_PHONES.map(([name]) => name).join(', ')}`,
  { tag: '@full' },
  async ({ browser }) => {
    const room = await openInBrowser(browser)
    await room.addNames(LONG_NAMES)
    const phones = await seatPhones(browser, room, LONG_NAMES)
    expect(await phones[0].evaluate(() => window.isSecureContext)).toBe(false)
    for (const [name, options, playIt] of ON_ELEVEN_PHONES) {
      await room.moving(() => room.click(/^Choose (a|the next) game/))
      await chooseGame(room, name, options)
      await playIt(room, phones, `phone-${name[0]}`)
    }
    expect(room.errors).toEqual([])
  },
)

test('a mixed table rides out reloads, a dead phone and a killed app, with a TV watching', async ({
  browser,
}) => {
  const names = ['Ada', 'Bo', 'Cy', 'Dee', 'Eli']
  let room = await openInBrowser(browser)
  await room.addNames(names)
  const [ada, bo, cy] = await seatPhones(browser, room, names.slice(0, 3))
  const tv = await (await browser.newContext()).newPage()
  await tv.clock.setSystemTime(new Date('2001-01-01'))
  await tv.goto(`${room.url}/tv`)
  await room.moving(() => room.click('Choose a game'))
  await chooseGame(room, 'Spy Location Bluff', { Rounds: '1' })
  const asking = async () => (await room.host.locator('[data-clue]').count()) > 0
  await play(room, [ada, bo, cy], asking, { laptop: true })
  await expect(room.host.locator('main .say')).toContainText(/Ada.* Bo\b/)
  await expect(tv.getByRole('timer')).toHaveText(/^[1-8]$/)

  await ada.getByRole('button', { name: 'Type it instead' }).tap()
  await ada.getByLabel('First questions').fill('Is it loud?')
  await ada.getByRole('button', { name: 'Put it in the log' }).tap()
  await expect(tv.getByText('Is it loud?')).toBeVisible()
  await bo.getByRole('button', { name: 'Veto' }).tap()
  await expect(tv.getByRole('heading', { level: 1 })).toHaveText('Veto')
  await expect(room.host.getByRole('button', { name: 'Strike “Is it loud?”' })).toBeVisible()
  await room.press('Space')
  await expect(tv.getByText('(vetoed)')).toBeVisible()
  for (let pass = 0; pass < 2; pass += 1) await room.press('F6')

  await useSlip(ada)
  await ada.reload()
  await expect(ada.getByText('The game is in the room.')).toBeVisible()
  await bo.reload()
  await expect(bo.getByRole('group', { name: 'The vote' })).toBeVisible()
  await bo.getByRole('button', { name: 'Dee' }).tap()
  await cy.context().close()

  await room.close()
  await expect(bo.getByText('Looking for Parlour')).toBeVisible()
  room = await openInBrowser(browser, { data: room.data })
  await expect(bo.getByText('Paused.')).toBeVisible()
  await room.press('Space')
  await expect(tv.getByText('1 of 5 ballots in')).toBeVisible()
  await expect(bo.getByRole('button', { name: 'Dee' })).toHaveAttribute('aria-pressed', 'true')
  await useSlip(bo)
  await play(room, [], () => room.waitsForPhones(), { laptop: true })
  await expect(tv.getByText('4 of 5 ballots in')).toBeVisible()
  await room.click('A phone is stuck')
  await expect((await room.slip()).root.locator('h1')).toHaveText('Cy')
  await play(room, [], () => room.gameIsOver(), { laptop: true })
  await expectWinners(room, tv)
  await room.click('End the night')
  await room.press('Enter')
  await expect(tv.getByRole('heading', { level: 1 })).toHaveText(/the night/)
  await expect(bo.getByText('The night is over')).toBeVisible()
})

test('a phone gets back from a double tap, a wrong name and a refusal, and the host hears of it', async ({
  browser,
}) => {
  const room = await openInBrowser(browser)
  await room.addNames(['Ada', 'Bo', 'Cy', 'Dee'])
  await room.press('Enter')
  const [ada] = await seatPhones(browser, room, ['Ada'])
  const context = await browser.newContext({ viewport: { width: 320, height: 568 } })
  const phone = room.watch(await context.newPage())
  const choose = (name) => phone.getByRole('button', { name, exact: true })
  const waiting = room.host.getByText('is waiting to be let in')
  await phone.goto(room.url)
  await phone.getByRole('button', { name: 'Ask to join' }).click()
  await expect(phone.getByRole('alert')).toHaveText('A name cannot be empty.')
  await expect(phone.getByRole('alert')).toHaveCount(0)

  await choose('Cy').evaluate((button) => [button.click(), button.click()])
  await expect(phone.getByText('Waiting for the host')).toBeVisible()
  await expect(waiting).toHaveCount(1)
  await room.host.keyboard.press('Space')
  await expect(room.host.getByRole('dialog')).toContainText('waiting to be let in: Cy')
  await room.click('Cancel')
  await room.photograph('phone-waiting')
  await choose('That is not me: choose again').click()
  await expect(waiting).toHaveCount(0)

  await choose('Bo').click()
  await expect(phone.getByText('Waiting for the host')).toBeVisible()
  await room.click('Phones')
  await room.click('Drop Bo’s phone')
  await expect(phone.getByRole('alert')).toContainText('did not let this phone in')
  await room.click('Close')

  await room.moving(() => room.click('Deal'))
  await ada.close()
  await expect(room.host.getByText('A phone is not connected: Ada')).toBeAttached()
})

test('a phone’s slip is in reach while it is asked a question', async ({ browser }) => {
  const names = ['Ada', 'Bo', 'Cy', 'Dee']
  const room = await openInBrowser(browser)
  await room.addNames(names)
  await room.press('Enter')
  const phones = await seatPhones(browser, room, names)
  await chooseGame(room, 'Host is the Seer')
  await room.moving(() => room.click('Deal'))
  await room.passScreenCheck()
  for (const phone of phones) await useSlip(phone)
  const [phone] = phones
  await phone.getByRole('button', { name: 'Cy' }).tap()
  await phone.getByRole('button', { name: 'See my slip' }).tap()
  await phone.locator('.paper').dispatchEvent('pointerdown')
  await expect(phone.locator('.paper .main')).toHaveText(/HELPER|BLUFFER/)
  await phone.getByRole('button', { name: 'Back to the question' }).tap()
  await expect(phone.getByRole('button', { name: 'Cy' })).toHaveAttribute('aria-pressed', 'true')
})

test('a face that is changed on a phone appears on the display, and is no longer offered to others', async ({
  browser,
}) => {
  const room = await openInBrowser(browser)
  await room.addNames(['Ada', 'Bo'])
  const [ada, bo] = await seatPhones(browser, room, ['Ada', 'Bo'])
  for (const phone of [ada, bo]) await phone.getByRole('button', { name: 'Change my face' }).tap()
  await expect(bo.getByRole('button', { name: 'Robot' })).toHaveCount(1)
  await ada.getByRole('button', { name: 'Robot' }).tap()
  const face = room.display.locator('.guest', { hasText: 'Ada' }).locator('img')
  await expect(face).toHaveAttribute('src', /robot/)
  await expect(bo.getByRole('button', { name: 'Robot' })).toHaveCount(0)
  await expectAccessible(ada)
  if (process.env.PARLOUR_SHOTS)
    await ada.screenshot({ path: join(process.env.PARLOUR_SHOTS, 'phone-face.png') })
})
