import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { crowdOf } from '../support/crowd'
import { roomClient } from '../support/phones'
import { pdfText, scratchFolder } from '../support/process'
import { isFullRun } from '../support/sample'
import { answerForm, chooseGame, playToTheEnd, useSlip } from './support/autoplay'
import { copiedPicture } from './support/clipboard'
import { exportedGame } from './support/endings'
import { layoutFaults, settle } from './support/layout'
import { askToJoin, inspectPhone, openRoom } from './support/phones'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

/** They are seated ten at a time. */
const ROUNDS = isFullRun ? 6 : 2
const NAMES = crowdOf(10 * ROUNDS)
const ON_THE_BENCH = NAMES.length - 10

const firstChoice = ({ choices }) => [choices[0].id]

/** Has a phone with no browser do what it is being asked, and waits until it has heard back. */
async function actFor(phone) {
  const { task, guess } = phone.view
  const command = task?.question
    ? { type: 'slip-answer', seat: task.seat, value: firstChoice(task.question) }
    : task
      ? { type: 'slip-done', seat: task.seat, newWord: false }
      : guess?.given === null && {
          type: 'guess',
          round: guess.round,
          value: firstChoice(guess.question),
        }
  if (!command) return
  const heard = phone.views.length
  expect(await phone.act(command)).toMatchObject({ ok: true })
  await expect.poll(() => phone.views.length, { intervals: [10] }).toBeGreaterThan(heard)
}

test(`${NAMES.length} phones play a night, and each has an equal share`, async ({ browser }) => {
  const room = await openInBrowser(browser)
  const folder = process.env.PARLOUR_SHOTS ?? scratchFolder()
  await room.addNames(NAMES)
  await openRoom(room)
  const client = roomClient(room.url)
  const driven = await Promise.all(NAMES.slice(0, -1).map((name) => client.join(name)))
  const page = await askToJoin(browser, room, NAMES.at(-1))
  await room.photograph('crowd-arriving')
  await room.host.getByRole('dialog').getByRole('button', { name: 'Let everyone in' }).click()
  await expect.poll(() => driven.every(({ view }) => view.kind === 'seated')).toBe(true)
  await room.click('Close')
  await room.moving(() => room.click('Choose a game'))
  await chooseGame(room, 'Word Imposter Circle', { Rounds: '1' })
  await room.photograph('crowd-setup')
  await room.click(/^One table and a bench/)
  await room.command('share-equally').click()
  await expect(room.host.getByLabel('Rounds', { exact: true })).toHaveValue(`${ROUNDS}`)

  const guessForm = page.locator('[data-guess] form')
  async function usePhones() {
    await Promise.all(driven.map(actFor))
    if (await page.locator('.handover').isVisible()) await useSlip(page)
  }
  async function guessFromTheBench() {
    if (!driven.some(({ view }) => view.guess?.given === null)) return
    const { seats } = (await room.view()).display
    const isBenched = (name) => seats.every((seat) => seat.name !== name)
    const bench = driven.filter(({ view }) => isBenched(view.name))
    await expect.poll(() => bench.every(({ view }) => view.guess)).toBe(true)
    await Promise.all(bench.map(actFor))
    if (!isBenched(NAMES.at(-1))) return
    await guessForm.waitFor()
    await inspectPhone(page, 'crowd-guess')
    await answerForm(guessForm)
    await expect(page.getByText('Your guess')).toBeVisible()
    await room.photograph('crowd-round')
  }
  await playToTheEnd(room, { look: guessFromTheBench, usePhone: usePhones })
  await settle(room.display)
  expect(await room.display.evaluate(layoutFaults)).toEqual([])
  await room.photograph('crowd-podium')

  const { game } = exportedGame(room)
  expect(game.placings.map(({ rounds }) => rounds)).toEqual(NAMES.map(() => 1))
  expect(game.rounds.map(({ audience }) => audience.length)).toEqual(
    Array(ROUNDS).fill(ON_THE_BENCH),
  )

  await room.click('End the night')
  await room.press('Enter')
  await expect(page.getByText(/placing points? tonight/)).toBeVisible()
  await inspectPhone(page, 'crowd-farewell')
  await expect.poll(() => driven.every(({ view }) => view.result?.headline)).toBe(true)
  await room.photograph('crowd-finale')
  await room.save('Save as CSV', join(folder, 'crowd.csv'))
  await room.save('Save as PDF', join(folder, 'crowd.pdf'))
  writeFileSync(join(folder, 'crowd-chat.png'), await copiedPicture(room))

  const csv = readFileSync(join(folder, 'crowd.csv'), 'utf8')
  const rows = Papa.parse(csv, { header: true, skipEmptyLines: true }).data
  expect(rows.map(({ player }) => player).sort()).toEqual(NAMES.toSorted())
  expect(rows.reduce((sum, row) => sum + Number(row.audience_votes), 0)).toBe(ROUNDS * ON_THE_BENCH)
  const printed = (await pdfText(join(folder, 'crowd.pdf'))).replace(/\s/g, '')
  for (const name of NAMES) expect(printed).toContain(name.replace(' ', ''))
  expect(room.errors).toEqual([])
})
