import { chooseGame, playToTheEnd, useConsole } from './support/autoplay'
import { expectAccessible } from './support/axe'
import { exportedGame } from './support/endings'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

const NAMES = ['Ada', 'Bo', 'Cy', 'Dee', 'Eli', 'Fay', 'Gus', 'Hal']

async function pickRules(room, ...names) {
  await room.click('Pick your own')
  const dialog = room.host.getByRole('dialog', { name: 'Party rules' })
  for (const name of names) {
    const rule = dialog.getByRole('button', { name: new RegExp(`^(✓ )?${name}`) })
    await rule.click()
    await expect(rule).toHaveAttribute('aria-pressed', 'true')
  }
  await expectAccessible(room.host)
  await room.photograph('party-dialog')
  await room.click('Done')
}

/** Deals, and plays on until the console shows `entry`. Gives the seats of the imposters. */
async function playUntil(room, entry) {
  await room.moving(() => room.host.locator('main button.primary').click())
  await room.passScreenCheck()
  const slips = await room.readSlips(NAMES)
  while (!(await entry.isVisible())) {
    const passing = await room.passingOpening()
    await (passing ? room.hurry(passing) : useConsole(room))
  }
  return slips.flatMap(({ word }, seat) => (word === 'IMPOSTER' ? seat : []))
}

async function setUp(browser, ...rules) {
  const room = await openInBrowser(browser)
  await room.addNames(NAMES)
  await room.press('Enter')
  await chooseGame(room, 'Word Imposter Circle', { Rounds: '1' })
  await pickRules(room, ...rules)
  return room
}

test('three friends reach a deal with their names, Enter and Space', async ({ browser }) => {
  const room = await openInBrowser(browser)
  await room.addNames(NAMES.slice(0, 3))
  await room.press('Enter')
  await expect(room.display.getByText('Three players')).toBeVisible()
  await room.photograph('three-setup')
  await room.press('Space')
  await room.passScreenCheck()
  const slips = await room.readSlips(NAMES.slice(0, 3))
  expect(slips.filter(({ word }) => word === 'IMPOSTER')).toHaveLength(1)
  expect(room.errors).toEqual([])
})

test('one press chooses the party set, which is announced, played and kept', async ({
  browser,
}) => {
  const room = await openInBrowser(browser)
  await room.addNames(NAMES.slice(0, 5))
  await room.press('Enter')
  await chooseGame(room, 'Spy Location Bluff', { Rounds: '1' })
  await room.host.locator('[data-party]').click()
  await expect(room.display.getByText('Ask anyone', { exact: true })).toBeVisible()
  await room.photograph('party-setup')
  await playToTheEnd(room)
  const kept = exportedGame(room).game.party.map(({ id }) => id)
  expect(kept).toEqual(['open-argument', 'last-guess', 'ask-anyone', 'jobs'])
  expect(room.errors).toEqual([])
})

test('ballots with two names are keyed in, and each imposter is judged alone', async ({
  browser,
}) => {
  const room = await setUp(browser, 'Two imposters')
  const entry = room.host.locator('.entry form')
  const [first, second] = await playUntil(room, entry)
  const innocent = NAMES.findIndex((_, seat) => seat !== first && seat !== second)
  for (const voter of NAMES.keys()) {
    await expect(room.host.locator('.entry li').getByText('…')).toHaveCount(NAMES.length - voter)
    const named = [first, innocent].filter((seat) => seat !== voter)
    for (const seat of named) await room.host.keyboard.press(`${seat + 1}`)
    if (voter === 4) {
      await expect(room.host.getByText('4 of 8 in')).toBeVisible()
      await room.photograph('two-names')
    }
    await room.host.keyboard.press('Enter')
  }
  await expect(room.host.locator('.entry li').getByText('…')).toHaveCount(0)
  await playToTheEnd(room)
  const [round] = exportedGame(room).game.rounds
  const pointsAt = (seat) =>
    round.awards.filter(({ person }) => person === round.seats[seat].person).length
  expect([first, second, innocent].map(pointsAt)).toEqual([0, 1, 1])
  expect(room.errors).toEqual([])
})

test('pointed totals are keyed in, and a right last guess is an escape', async ({ browser }) => {
  const room = await setUp(browser, 'Point on three', 'Last guess')
  const [imposter] = await playUntil(room, room.host.locator('main .totals'))
  for (let finger = 0; finger < 6; finger += 1) await room.host.keyboard.press(`${imposter + 1}`)
  await room.click(`One fewer for ${NAMES[imposter]}`)
  await expect(room.host.locator(`.totals [data-choice="${imposter}"] b`)).toHaveText('5')
  await expectAccessible(room.host)
  await room.photograph('totals')
  await room.moving(() => room.click('Confirm'))
  await expect(room.display.getByRole('heading', { level: 1 })).toHaveText('One last guess')
  await room.photograph('last-guess')
  await room.press('r')
  await playToTheEnd(room)
  const [round] = exportedGame(room).game.rounds
  expect(round.escaped).toBe(true)
  expect(round.seats[imposter].votes).toBe(5)
  expect(round.seats.filter(({ votedFor }) => votedFor)).toEqual([])
  expect(room.errors).toEqual([])
})
