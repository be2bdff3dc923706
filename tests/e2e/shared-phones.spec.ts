import { chooseGame } from './support/autoplay'
import { askToJoin, inspectPhone, openRoom } from './support/phones'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

const NAMES = ['Ann', 'Anna', 'Cy', 'Dee']
let room

test.afterEach(() => {
  expect(room.errors).toEqual([])
})

async function seat(browser, name) {
  const phone = await askToJoin(browser, room, name)
  await room.click('Let this phone in')
  await expect(phone.getByRole('button', { name: 'Wrong name?' })).toBeVisible()
  return phone
}

async function gather(browser, names) {
  room = await openInBrowser(browser)
  await room.addNames(NAMES)
  await openRoom(room)
  await room.host.keyboard.press('Escape')
  const phones = []
  for (const name of names) phones.push(await seat(browser, name))
  await room.moving(() => room.click('Choose a game'))
  return phones
}

test('a phone that had Anna’s slip is known when it comes back as Ann', async ({ browser }) => {
  await gather(browser, [])
  await chooseGame(room, 'Spy Location Bluff', { Deal: 'paper' })
  await room.moving(() => room.click(/^Deal/))
  await room.passScreenCheck()
  await room.moving(() => room.click('Start the questions'))
  const phone = await seat(browser, 'Anna')
  await phone.getByRole('button', { name: 'Places' }).tap()
  await expect(phone.locator('.items button img')).toHaveCount(12)
  await inspectPhone(phone, 'phone-places')
  await phone.getByRole('button', { name: 'Wrong name?' }).tap()
  await phone.getByRole('button', { name: 'Give up this seat' }).tap()
  await expect(room.host.getByText('Anna’s slip was on a phone')).toBeVisible()
  await room.photograph('seen-slip-unknown')
  await phone.getByRole('button', { name: 'Ann', exact: true }).tap()
  await expect(room.host.getByText('has had the slip of Anna')).toBeVisible()
  await room.click('Let this phone in')
  await expect(room.host.getByText('Ann’s phone has had Anna’s slip.')).toBeVisible()
  await expect(room.host.locator('main button.primary')).toContainText('Redeal')
  await room.photograph('seen-slip')
})

test('Just One’s clue givers see each other’s ticks, and one Confirm keeps them all', async ({
  browser,
}) => {
  const [, ...givers] = await gather(browser, NAMES)
  await chooseGame(room, 'Just One Cancel Clues', {})
  await room.moving(() => room.click(/^Deal/))
  await room.passScreenCheck()
  for (const [index, phone] of givers.entries()) {
    await phone.locator('.handover .paper').tap()
    await phone.getByLabel('Your clue').fill(['zqx', 'jvw', 'kqz'][index])
    await phone.getByRole('button', { name: 'Confirm' }).tap()
  }
  const clue = (phone, name) => phone.getByRole('button', { name })
  for (const phone of givers) {
    await expect(phone.getByRole('heading', { name: 'Everyone but Ann' })).toBeVisible()
    await phone.locator('.handover .paper').tap()
  }
  await clue(givers[0], 'zqx').tap()
  await clue(givers[1], 'jvw').tap()
  for (const name of ['zqx', 'jvw'])
    await expect(clue(givers[2], name)).toHaveAttribute('aria-pressed', 'true')
  await inspectPhone(givers[2], 'phone-shared-ticks')
  await givers[2].getByRole('button', { name: 'Confirm' }).tap()
  await expect(room.display.locator('.clues li')).toHaveText(['kqz'])
})
