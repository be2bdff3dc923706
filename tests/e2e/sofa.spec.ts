import { sampleOf } from '../support/sample'
import { answerForm, chooseGame, useSlip } from './support/autoplay'
import { expectAccessible } from './support/axe'
import { chooseShortGame, fillSeats, games } from './support/games'
import { askToJoin, inspectPhone, openPhone, openRoom, usePhone } from './support/phones'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

const NAMES = ['Ada', 'Bo', 'Cy', 'Dee', 'Eli', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo', 'Kit']

const isOver = async (room) => (await room.view()).stage === 'finished'

function letEveryoneIn(room, count) {
  return room.host
    .getByRole('dialog')
    .getByRole('button', { name: `Let everyone in (${count})` })
    .click()
}

for (const { id, name } of sampleOf(games, 1, 2)) {
  test(`${name} goes from the start to the podium on phones alone`, async ({ browser }) => {
    const room = await openInBrowser(browser, { holdsClock: true })
    await room.addNames(NAMES.slice(0, 4))
    await room.press('Enter')
    await fillSeats(room, id, NAMES.slice(4))
    const names = (await room.view()).people.map((person) => person.name)
    await openRoom(room)
    const phones = []
    for (const each of names) phones.push(await askToJoin(browser, room, each))
    await letEveryoneIn(room, names.length)
    await room.host.getByRole('switch', { name: 'Hands-free' }).click()
    await room.click('Brisk')
    await room.click('Close')
    await chooseShortGame(room, id)
    const turnLength = room.host.locator('#option-turn')
    if (await turnLength.count()) await turnLength.selectOption('untimed')
    await room.moving(() => room.command('start-game').click())
    await room.host.close()

    const seen = new Set()
    const look = (phone) => async (screen) => {
      if (!seen.has(screen)) await inspectPhone(phone, `sofa-${id}-${screen}`)
      seen.add(screen)
    }
    while (!(await isOver(room))) {
      let acted = false
      for (const phone of phones) acted = (await usePhone(phone, look(phone))) || acted
      if (!acted) await room.parlour.skip(2000)
    }
    const { display } = await room.view()
    expect(display.moment.kind).toBe('podium')
    await expect(room.display.getByRole('heading', { level: 1 })).toHaveText(display.headline)
    await expect(phones[0].locator('.result')).toContainText(/\d points?/)
    await inspectPhone(phones[0], `sofa-${id}-result`)
    expect(room.errors).toEqual([])
  })
}

test('a mixed table is hosted from the organiser’s own phone', async ({ browser }) => {
  const room = await openInBrowser(browser)
  await room.addNames(NAMES.slice(0, 4))
  await room.press('Enter')
  await chooseShortGame(room, 'word-imposter', { turn: 'untimed' })
  await openRoom(room)

  const ada = await openPhone(browser, room)
  await room.click('Pair my phone as a remote')
  const code = await room.host.locator('[data-pairing-code]').innerText()
  await expectAccessible(room.host)
  await room.photograph('pairing')
  await expect(room.display.getByText(code)).toHaveCount(0)
  await ada.getByRole('button', { name: 'I am the organiser' }).tap()
  await ada.getByLabel('The code on the console').fill('1')
  await ada.getByRole('button', { name: 'Pair', exact: true }).tap()
  await expect(ada.getByRole('alert')).toHaveText('That is not the code on the console.')
  await ada.getByLabel('The code on the console').fill(code)
  await ada.getByRole('button', { name: 'Pair', exact: true }).tap()
  await expect(room.host.getByText('A phone with no seat is the remote.')).toBeVisible()
  await room.click('Close')

  const remote = ada.locator('.remote')
  const tap = (name) => remote.getByRole('button', { name }).tap()
  await ada.getByRole('button', { name: 'My seat' }).tap()
  await ada.getByRole('button', { name: 'Ada', exact: true }).tap()
  await ada.getByRole('button', { name: 'Remote' }).tap()
  const bo = await askToJoin(browser, room, 'Bo')
  await ada.getByRole('button', { name: 'Let everyone in (2)' }).tap()
  const choose = (label) => remote.getByRole('combobox', { name: 'Game' }).selectOption({ label })
  await choose('Silent Signal Round')
  await inspectPhone(ada, 'remote-games')

  await expect(remote.getByRole('button', { name: 'Deal' })).toBeInViewport({ ratio: 1 })
  await tap('Deal')

  // The laptop goes only to those with no phone, and nothing on the console is pressed.
  await room.passScreenCheck()
  for (const name of ['Cy', 'Dee']) {
    const { root } = await room.slip()
    await expect(root.locator('h1')).toHaveText(name)
    await useSlip(root)
  }
  for (const phone of [ada, bo]) await useSlip(phone)
  await tap('Start the gestures')
  await expect(ada.locator('.move.called')).toBeVisible()
  await expect(ada.getByRole('button', { name: 'Done' })).toBeInViewport({ ratio: 1 })
  await ada.getByRole('button', { name: 'Done' }).tap()
  await bo.getByRole('button', { name: 'Pass' }).tap()
  await expect(remote.getByRole('status')).toHaveText('Waiting for Cy. The host does it for Cy.')
  await inspectPhone(ada, 'remote-turn')
  await room.photograph('remote-turn')
  await tap('Undo')
  await expect(bo.locator('.move.called')).toBeVisible()
  await tap('Blank')
  await expect(room.display.locator('.screen.blank')).toBeVisible()
  await tap('Unblank')
  await tap('Pause')
  await bo.getByRole('button', { name: 'Go on' }).tap()
  for (const pass of ['Gestures', 'Spoken clues', 'Final statements']) {
    await expect(room.display.getByText(pass).first()).toBeAttached()
    if (pass !== 'Gestures') await ada.getByRole('button', { name: 'Remote' }).tap()
    await tap('Everyone else passes')
  }
  for (const phone of [ada, bo]) await useSlip(phone)
  for (const name of ['Cy', 'Dee']) {
    const ballot = remote.getByRole('group', { name: `${name}’s ballot` })
    await expect(ballot).toBeVisible()
    await inspectPhone(ada, 'remote-ballots')
    await ballot.getByRole('button', { name: 'Bo' }).tap()
  }
  await tap('Lock the ballots')
  await expect(room.display.locator('.burst')).toBeAttached()
  await tap('Go on')
  // If the deal leaves Ada tied for first, her seat comes to the front to offer a playoff.
  await expect(remote.getByText('Choose the next game')).toBeAttached()
  await ada.getByRole('button', { name: 'Remote' }).tap()
  await tap('Choose the next game')
  await choose('Quest Team Vote')
  await tap('Deal')
  await expect(room.display.locator('.game')).toHaveText('Quest Team Vote')
  for (let left = 2; left > 0; left -= 1) await useSlip((await room.slip()).root)
  for (const phone of [ada, bo]) await useSlip(phone)
  await tap('Start the first quest')
  // Ada opened the last game, so Bo proposes.
  await expect(bo.locator('.move.called')).toBeVisible()
  await expect(bo.locator('.stop.now')).toHaveCSS('background-color', 'rgb(255, 200, 67)')
  await ada.getByRole('button', { name: 'Remote' }).tap()
  await inspectPhone(ada, 'remote-choice')
  await answerForm(remote.locator('form'))
  await expect(room.display.getByText('Comments')).toBeAttached()

  await room.click('Phones')
  await room.click('Unpair')
  await expect(remote).toHaveCount(0)
  expect(room.errors).toEqual([])
})

test(
  'a tied organiser is asked about a playoff, and then has the remote back',
  { tag: '@full' },
  async ({ browser }) => {
    const names = NAMES.slice(0, 4)
    const room = await openInBrowser(browser)
    await room.addNames(names)
    await room.press('Enter')
    await openRoom(room)
    const phones = []
    for (const name of names) phones.push(await askToJoin(browser, room, name))
    await letEveryoneIn(room, names.length)
    await room.click('Close')
    await chooseShortGame(room, 'word-imposter', { turn: 'untimed' })
    await room.moving(() => room.command('start-game').click())
    await room.passScreenCheck()
    const slips = []
    for (const phone of phones) {
      await useSlip(phone, async () => slips.push(await phone.locator('.paper .main').innerText()))
    }

    // The remote is paired after the deal, so that its owner is always among those who tie.
    const imposter = slips.indexOf('IMPOSTER')
    const tied = phones.filter((_, seat) => seat !== imposter)
    const [organiser, ...others] = tied
    await room.click('Phones')
    await room.click('Pair my phone as a remote')
    const code = await room.host.locator('[data-pairing-code]').innerText()
    await organiser.getByRole('button', { name: 'I am the organiser' }).tap()
    await organiser.getByLabel('The code on the console').fill(code)
    await organiser.getByRole('button', { name: 'Pair', exact: true }).tap()
    const remote = organiser.locator('.remote')
    await expect(remote).toBeVisible()
    await room.click('Close')
    await room.moving(() => room.command('next').click())
    for (let pass = 0; pass < 3; pass += 1) await room.press('F6')
    await useSlip(phones[imposter])
    for (const phone of tied) {
      await phone.getByRole('button', { name: names[imposter] }).tap()
      await phone.getByRole('button', { name: 'Confirm' }).tap()
    }
    await remote.getByRole('button', { name: 'Lock the ballots' }).tap()
    await remote.getByRole('button', { name: 'Go on' }).tap()

    const playItOff = (phone) => phone.getByRole('button', { name: 'Play it off' })
    await expect(playItOff(organiser)).toBeVisible()
    await expect(remote).toBeHidden()
    await expect(playItOff(phones[imposter])).toHaveCount(0)
    await playItOff(organiser).tap()
    await expect(remote.getByRole('button', { name: 'Choose the next game' })).toBeVisible()
    for (const phone of others) await playItOff(phone).tap()
    await expect(organiser.locator('.handover')).toBeVisible()
    expect(room.errors).toEqual([])
  },
)

test('a phone buzzes at its own turn, and keeps its crossed-off places for the round', async ({
  browser,
}) => {
  const room = await openInBrowser(browser)
  await room.addNames(NAMES.slice(0, 4))
  await room.press('Enter')
  await openRoom(room)
  const phones = []
  for (const name of NAMES.slice(0, 4)) phones.push(await askToJoin(browser, room, name))
  await room.photograph('everyone-waiting')
  await letEveryoneIn(room, 4)
  await room.host.getByRole('switch', { name: 'Hands-free' }).click()
  await room.click('Close')
  await chooseGame(room, 'Spy Location Bluff', { 'Turn length': 'untimed' })
  await room.press('PageDown')
  const [ada, bo] = phones
  for (const phone of phones) await useSlip(phone)
  await bo.evaluate(() => (navigator.vibrate = () => (window.buzzes = (window.buzzes ?? 0) + 1)))

  await ada.getByRole('button', { name: 'Type it instead' }).tap()
  await ada.getByLabel('First questions').fill('Is it loud?')
  await ada.getByRole('button', { name: 'Put it in the log' }).tap()
  await bo.getByRole('button', { name: 'Clue log' }).tap()
  await expect(bo.getByText('Is it loud?')).toBeVisible()
  expect(await bo.evaluate(() => window.buzzes)).toBeUndefined()
  await bo.getByRole('button', { name: 'How to play' }).tap()
  await inspectPhone(bo, 'phone-how-to')
  await ada.getByRole('button', { name: 'Done' }).tap()
  await expect.poll(() => bo.evaluate(() => window.buzzes)).toBe(1)
  await expect(room.host.locator('[data-waiting]')).toHaveText('Waiting for Bo.')
  await room.photograph('hands-free')

  const place = ada.locator('.items button').first()
  await ada.getByRole('button', { name: 'Places' }).tap()
  await place.tap()
  await ada.reload()
  await ada.getByRole('button', { name: 'Places' }).tap()
  await expect(place).toHaveAttribute('aria-pressed', 'true')
  await inspectPhone(ada, 'phone-places')
  await room.host.keyboard.press('F9')
  await room.host.getByRole('dialog').getByRole('button', { name: 'Redeal' }).click()
  await useSlip(ada)
  await ada.getByRole('button', { name: 'Places' }).tap()
  await expect(place).toHaveAttribute('aria-pressed', 'false')
})
