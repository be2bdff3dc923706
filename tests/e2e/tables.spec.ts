import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { range, repeat } from '../../src/model/util/lists'
import { crowdOf } from '../support/crowd'
import { roomClient } from '../support/phones'
import { pdfText, scratchFolder } from '../support/process'
import { isFullRun } from '../support/sample'
import { chooseGame, useSlip } from './support/autoplay'
import { expectAccessible } from './support/axe'
import { exportedGame, expectWinners } from './support/endings'
import { layoutFaults, settle } from './support/layout'
import { askToJoin, inspectPhone, openPhone, openRoom, usePhone } from './support/phones'
import { gone, openInBrowser } from './support/room'
import { expect, test } from './support/test'

const TABLES = ['Owls', 'Lions', 'Turtles', 'Zebras', 'Crabs', 'Bees', 'Flamingos', 'Pandas']
const ROUNDS = isFullRun ? 2 : 1

const tiles = (room) => room.display.locator('.tables > li')
const statusOf = (room, table) => room.host.locator(`nav [data-table="${table}"]`)

async function inspect(room, name) {
  await settle(room.display)
  expect(await room.display.evaluate(layoutFaults)).toEqual([])
  await expectAccessible(room.host)
  await room.photograph(name)
}

async function endNight(room) {
  await room.press('Space')
  await expectWinners(room)
  await room.click('End the night')
  await room.press('Enter')
}

/** Passes a shared device round and presses its buttons, until it shows that text. */
async function playOn(device, until) {
  const [goal, slip] = [device.getByText(until), device.locator('.handover')]
  const controls = device.locator('fieldset.controls:not([disabled]):has(button.primary)')
  for (;;) {
    await goal.or(slip).or(controls).first().waitFor({ timeout: 30_000 })
    if (await goal.count()) return
    if (await slip.count()) await useSlip(device)
    else if (await controls.count()) {
      const pressed = await controls.elementHandle()
      const skip = controls.getByRole('button', { name: 'Everyone else passes' })
      await ((await skip.count()) ? skip : controls.locator('button.primary')).tap()
      await gone(pressed)
    }
  }
}

test('28 people play a night on four shared devices, and Parlour is killed in the middle', async ({
  browser,
}) => {
  const names = crowdOf(28)
  let room = await openInBrowser(browser)
  await room.addNames(names)
  await openRoom(room)
  const devices = []
  for (const table of range(4)) {
    const device = await openPhone(browser, room)
    await device.emulateMedia({ reducedMotion: 'reduce' })
    // One is a tablet, and the others are old phones.
    if (table === 0) await device.setViewportSize({ width: 1024, height: 768 })
    await device.getByRole('button', { name: 'This is a table’s shared device' }).tap()
    await room.host
      .getByRole('dialog')
      .getByRole('button', { name: /^Let .* in$/ })
      .click()
    await expect(device.getByRole('heading', { name: TABLES[table] })).toBeVisible()
    devices.push(device)
  }
  await room.photograph('shared-joined')
  await room.click('Close')
  await room.moving(() => room.click('Choose a game'))
  await chooseGame(room, 'Word Imposter Circle', { Rounds: `${ROUNDS}` })
  const several = room.host.getByRole('button', { name: /^4 tables of 7/ })
  await expect(several).toHaveAttribute('aria-pressed', 'true')
  await room.moving(() => room.command('start-game').click())

  await room.host.getByRole('button', { name: names[0] }).click()
  await room.host.locator('[data-table="1"]').getByRole('button', { name: 'Move here' }).click()
  await expect(tiles(room).nth(1)).toContainText(names[0])
  await expect(devices[1].getByText(names[0])).toBeVisible()
  await inspect(room, 'shared-seating')
  await inspectPhone(devices[1], 'shared-seating-phone')
  await room.moving(() => room.command('deal').click())

  const spare = room.watch(await (await browser.newContext()).newPage())
  await spare.goto(`${room.url}/tv?table=2`)
  await Promise.all([
    playOn(devices[0], 'Waiting for the other tables'),
    playOn(devices[1], 'Second clues'),
    useSlip(devices[2]),
  ])
  await expect(spare.getByText('Second clues')).toBeVisible()
  await inspectPhone(devices[1], 'shared-turn-phone')
  await inspect(room, 'shared-tiles')

  await room.close()
  room = await openInBrowser(browser, { data: room.data })
  await expect(tiles(room).locator('.focus')).toHaveText(['Done', ...repeat('Paused', 3)])
  await expect(statusOf(room, 1)).toContainText('Parlour was interrupted')
  await inspect(room, 'shared-restarted')
  await room.command('resume-all').click()
  await expect(devices[2].getByRole('heading', { name: names[15] })).toBeVisible()

  await statusOf(room, 1).click()
  await room.click('Hurry to the vote')
  await expect(tiles(room).nth(1)).toContainText('The vote')
  await inspect(room, 'shared-table-open')
  for (const round of range(ROUNDS)) {
    for (let screens = round && 3; screens > 0; screens -= 1) await room.press('Space')
    await Promise.all(
      devices.map((device) => playOn(device, /Waiting for the other|every table|clean away at/)),
    )
    await expect(room.host.locator('.console')).toHaveAttribute('data-stage', 'between')
  }
  await inspect(room, 'shared-round-up')
  await inspectPhone(devices[1], 'shared-round-up-phone')
  await endNight(room)

  const folder = process.env.PARLOUR_SHOTS ?? scratchFolder()
  await room.save('Save as CSV', join(folder, 'tables.csv'))
  await room.save('Save as PDF', join(folder, 'tables.pdf'))
  const csv = readFileSync(join(folder, 'tables.csv'), 'utf8')
  const rows = Papa.parse(csv, { header: true, skipEmptyLines: true }).data
  expect(rows).toHaveLength(28 * ROUNDS)
  expect(rows.find(({ player }) => player === names[0])).toMatchObject({
    table_number: '2',
    table: 'Lions',
  })
  expect(
    exportedGame(room)
      .game.rounds.slice(0, 4)
      .map(({ table }) => table),
  ).toEqual(range(4).map((index) => ({ number: index + 1, name: TABLES[index] })))
  const printed = await pdfText(join(folder, 'tables.pdf'))
  for (const name of TABLES.slice(0, 4)) expect(printed).toContain(name)
  expect(room.errors).toEqual([])
})

/** Has a phone with no browser do what it is being asked. A speaker says their clue at once. */
function actFor(phone) {
  const { task, move } = phone.view
  const primary = move?.called && move.actions.find(({ shortcut }) => shortcut === 'next')
  if (!task) return primary && phone.act(primary.command, move.stepVersion)
  const { seat, question } = task
  return phone.act(
    question
      ? { type: 'slip-answer', seat, value: [question.choices[0].id] }
      : { type: 'slip-done', seat, newWord: false },
  )
}

test('60 phones play a night at eight tables, and Parlour is killed in the middle', async ({
  browser,
}) => {
  const names = crowdOf(60)
  let room = await openInBrowser(browser)
  await room.addNames(names)
  await openRoom(room)
  const client = roomClient(room.url)
  let driven = await Promise.all(names.slice(0, -1).map((name) => client.join(name)))
  const page = await askToJoin(browser, room, names.at(-1))
  await room.host.getByRole('dialog').getByRole('button', { name: 'Let everyone in' }).click()
  await expect.poll(() => driven.every(({ view }) => view.kind === 'seated')).toBe(true)
  await room.click('Close')
  await room.moving(() => room.click('Choose a game'))
  await chooseGame(room, 'Word Imposter Circle', { Rounds: '1', 'Turn length': '30' })
  await room.moving(() => room.command('start-game').click())
  await expect(page.getByText('Go to the Pandas')).toBeVisible()
  await inspectPhone(page, 'sixty-called')
  await inspect(room, 'sixty-seating')
  await room.moving(() => room.command('deal').click())

  async function playUntil(isThere) {
    const onePass = async () => {
      await Promise.all([...driven.map(actFor), usePhone(page)])
      return isThere(await room.view())
    }
    await expect.poll(onePass, { intervals: [20], timeout: 150_000 }).toBe(true)
  }
  await playUntil(({ tables }) => tables[7].step === 'Second clues')
  await page.getByRole('button', { name: 'Pause' }).tap()
  await expect(statusOf(room, 7)).toContainText('until somebody goes on')
  await expect(tiles(room).and(room.display.locator('.paused'))).toHaveCount(1)
  await inspect(room, 'sixty-tiles')
  const slips = driven.map(({ view }) => view.slip)

  await room.close()
  room = await openInBrowser(browser, { data: room.data })
  await expect(tiles(room).filter({ hasText: /Paused|Done/ })).toHaveCount(8)
  driven = await Promise.all(driven.map(({ keys }) => client.connect(keys)))
  const stillPlaying = driven.filter(({ view }) => view.isPlaying)
  expect(stillPlaying.length).toBeGreaterThanOrEqual(6)
  for (const phone of stillPlaying) expect(phone.view.slip).toEqual(slips[driven.indexOf(phone)])
  await expect(page.getByRole('button', { name: 'Go on' })).toBeVisible()
  await room.command('resume-all').click()
  await expect(page.getByRole('button', { name: 'Go on' })).toBeHidden()

  await playUntil(({ stage }) => stage === 'between')
  await expect(tiles(room).locator('.answer')).toHaveCount(8)
  await inspect(room, 'sixty-round-up')
  await endNight(room)
  await expect(page.getByText(/placing points? tonight/)).toBeVisible()
  const { game } = exportedGame(room)
  expect(game.rounds.map(({ table }) => table.name)).toEqual(TABLES)
  expect(new Set(game.rounds.map(({ answer }) => answer)).size).toBe(8)
  expect(game.placings.map(({ rounds }) => rounds)).toEqual(repeat(1, 60))
  expect(room.errors).toEqual([])
})
