import { join } from 'node:path'
import { pdfText, scratchFolder } from '../support/process'
import { playToTheEnd } from './support/autoplay'
import { expectAccessible } from './support/axe'
import { copiedPicture } from './support/clipboard'
import { exportedGame } from './support/endings'
import { layoutFaults, settle } from './support/layout'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

const NAMES = ['Ada', 'Bo', 'Cy', 'Dee', 'Eli']

async function look(room, name) {
  await settle(room.display)
  expect(await room.display.evaluate(layoutFaults), name).toEqual([])
  await expectAccessible(room.host)
  await room.photograph(`programme-${name}`)
}

async function addGame({ host }, name) {
  await host.getByLabel('Add a game').selectOption({ label: name })
  const item = host
    .getByRole('dialog')
    .getByRole('listitem')
    .filter({ has: host.getByLabel(`Skip ${name}`) })
  await item.getByRole('button', { name: 'Change' }).click()
  await item.getByLabel('Rounds', { exact: true }).selectOption('1')
  await expect(item).toContainText('1 round')
}

async function planTheNight(room) {
  const { host } = room
  const items = host.getByRole('dialog').getByRole('listitem')
  await room.click('Programme')
  await host.getByLabel('People', { exact: true }).fill('8')
  await host.getByLabel('New to it').fill('3')
  await room.click('Suggest a programme')
  await expect(items.first()).toContainText('Practice Open Roles')
  await look(room, 'suggested')
  for (let left = await items.count(); left > 0; left -= 1) {
    await items.last().getByRole('button', { name: /^Skip/ }).click()
    await expect(items).toHaveCount(left - 1)
  }
  await host.getByLabel('Title of the night').fill('Midwinter')
  await addGame(room, 'Word Imposter Circle')
  await addGame(room, 'Spy Location Bluff')
  await room.click('Add a break')
  await room.click('Earlier: A break')
  await expect(items.nth(1)).toContainText('A break of 10 min')
  await room.click('Save this programme')
  await expect(host.getByRole('button', { name: /^Midwinter/ })).toBeVisible()
  await look(room, 'planned')
  await room.click('Done')
}

async function openSeasons(room) {
  await room.click('History and packs')
  await room.click('Seasons')
}

test('a night is planned, survives a restart, is played, and ends its season', async ({
  browser,
}) => {
  const before = await openInBrowser(browser)
  await planTheNight(before)
  await openSeasons(before)
  await before.host.getByLabel('Name of a new season').fill('Winter league')
  await before.host.getByLabel('First day').fill('2020-01-01')
  await before.click('Start the season')
  await expect(before.host.getByRole('button', { name: 'Finish it' })).toBeVisible()
  await before.close()

  const room = await openInBrowser(browser, { data: before.data })
  const heading = room.display.getByRole('heading', { level: 1 })
  await expect(heading).toHaveText('Midwinter')
  await room.addNames(NAMES)
  await look(room, 'lobby')
  await room.press('Enter')
  await playToTheEnd(room)
  await expect(room.host.locator('[data-forecast]')).toContainText(
    /After this: A break.*Ends at about/s,
  )
  await room.moving(() => room.command('open-setup').click())
  await expect(room.display.getByRole('timer')).toHaveText(/9:5\d/)
  await expect(room.display.getByText('Tonight so far')).toBeVisible()
  await look(room, 'break')
  await room.press('Space')
  await expect(heading).toHaveText('Spy Location Bluff')
  await look(room, 'up-next')
  await playToTheEnd(room)
  await look(room, 'podium')
  await room.click('End the night')
  await room.press('Enter')
  await room.moving(() => room.click('Start a new night'))

  await openSeasons(room)
  await room.click('Finish it')
  await expect(room.host.getByRole('button', { name: 'Reopen it' })).toBeVisible()
  await look(room, 'seasons')
  await room.click('Players')
  await expect(room.host.getByRole('heading', { name: 'Winter league' })).toBeVisible()
  await expect(room.command('show-season')).toBeVisible()
  const folder = process.env.PARLOUR_SHOTS ?? scratchFolder()
  await room.save('Save as PDF', join(folder, 'season.pdf'))
  await copiedPicture(room)
  await room.click('Show on the display')
  await expect(heading).toContainText('champion')
  await look(room, 'champion')

  const { night } = exportedGame(room)
  const pointsOf = ({ id }) =>
    night.games
      .map(({ placings }) => placings.find((placing) => placing.id === id))
      .reduce((total, { place, score }) => total + (score > 0 ? ([3, 2, 1][place - 1] ?? 0) : 0), 0)
  const printed = (await pdfText(join(folder, 'season.pdf'))).replace(/\s/g, '')
  expect(printed).toContain('Winterleague')
  expect(printed).toContain((await heading.innerText()).replace(/\s/g, ''))
  for (const person of night.people) {
    expect(printed).toMatch(new RegExp(`${person.name}2\\dof2${pointsOf(person)}`))
  }
  expect([night.title, ...room.errors]).toEqual(['Midwinter'])
})
