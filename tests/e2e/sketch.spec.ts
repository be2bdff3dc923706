import { join } from 'node:path'
import { MAX_LINE_POINTS, pointsOf } from '../../src/model/game/drawing'
import { range } from '../../src/model/util/lists'
import { pdfText, scratchFolder } from '../support/process'
import { playToTheEnd, useSlip } from './support/autoplay'
import { expectAccessible } from './support/axe'
import { drawWithMouse, fingerOn, wave } from './support/drawing'
import { exportedGame } from './support/endings'
import { chooseShortGame } from './support/games'
import { askToJoin, openRoom, usePhone } from './support/phones'
import { openInBrowser } from './support/room'
import { expect, test } from './support/test'

const NAMES = ['Ada', 'Bo', 'Cy', 'Dee']
const TURNED = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
]

/** Ada, who opens, and Bo have phones. The other two draw on the laptop. */
async function atFirstLine(browser) {
  const room = await openInBrowser(browser)
  await room.addNames(NAMES)
  await openRoom(room)
  const phones = []
  for (const name of NAMES.slice(0, 2)) phones.push(await askToJoin(browser, room, name))
  await room.host.getByRole('dialog').getByRole('button', { name: 'Let everyone in' }).click()
  await room.click('Close')
  await room.moving(() => room.click('Choose a game'))
  await chooseShortGame(room, 'sketch', { 'line-time': 'untimed', ballots: 'shown' })
  await room.moving(() => room.command('start-game').click())
  for (const phone of phones) await useSlip(phone)
  await room.passScreenCheck()
  await room.readSlips(NAMES.slice(2))
  if ((await room.view()).display.board === null) await room.press('Space')
  await phones[0].locator('[data-pad]').waitFor()
  return [room, ...phones]
}

const keptLines = async (room) =>
  (await room.view()).display.board.drawing.lines.flatMap(({ points }) => points || [])
const keptLengths = async (room) => (await keptLines(room)).map((line) => pointsOf(line).length)

const inkWidth = (page) =>
  page
    .locator('.main .ink > path')
    .last()
    .evaluate((path) => path.getBBox().width)

const pageState = () => ({
  scrolled: [...document.querySelectorAll('html, body, .scroller')].map((each) => each.scrollTop),
  zoom: visualViewport.scale,
  pan: [visualViewport.pageLeft, visualViewport.pageTop],
  loadedAt: performance.timeOrigin,
  address: location.href,
})

async function takeBack(room, phone) {
  await phone.locator('[data-take-back]').tap()
  await expect.poll(() => keptLines(room)).toEqual([])
}

test('a finger draws a line, and the page holds still under it', async ({ browser }) => {
  const [room, phone] = await atFirstLine(browser)
  for (const size of TURNED) {
    await phone.setViewportSize(size)
    await expect(phone.locator('.drawing-turn.wide')).toHaveCount(Number(size.width > size.height))
    for (const part of await phone.locator('[data-pad], .drawing-turn button').all())
      await expect(part).toBeInViewport({ ratio: 0.99 })
    await expectAccessible(phone)
    const [finger, before] = [await fingerOn(phone), await phone.evaluate(pageState)]

    await finger.drag(wave(1))
    await expect.poll(() => inkWidth(room.display)).toBeGreaterThan(750)
    expect(await keptLengths(room)).toEqual([1])
    await finger.touch('touchEnd')
    await expect.poll(() => keptLengths(room)).toEqual([6])
    await expect(room.display.locator('.main .drawing .face')).toHaveCount(1)
    if (process.env.PARLOUR_SHOTS)
      await phone.screenshot({ path: join(process.env.PARLOUR_SHOTS, `sketch-${size.width}.png`) })

    // Up, down, in from the edge, and a pinch. The paper has its one line, so none of them draws.
    const [kept] = await keptLines(room)
    await finger.draw(range(9).map((step) => [0.5, 0.9 - step / 10]))
    await finger.draw(range(9).map((step) => [0.5, step / 10]))
    await finger.draw(range(9).map((step) => [step / 10 - 0.05, 0.5]))
    for (const step of range(6))
      await finger.touch(
        step ? 'touchMove' : 'touchStart',
        [0.45 - step / 15, 0.5],
        [0.55 + step / 15, 0.5],
      )
    await finger.touch('touchEnd')
    expect(await phone.evaluate(pageState)).toEqual(before)
    expect(await keptLines(room)).toEqual([kept])
    await takeBack(room, phone)
  }

  const finger = await fingerOn(phone)
  await finger.drag(wave(2))
  await finger.touch('touchCancel')
  await expect.poll(() => keptLengths(room)).toEqual([6])
  await phone.reload()
  await expect(phone.locator('[data-pad] .ink')).toHaveCount(1)
  await takeBack(room, phone)

  await finger.drag(wave(3))
  await expect.poll(() => inkWidth(room.display)).toBeGreaterThan(750)
  await phone.reload()
  await finger.touch('touchEnd')
  await expect.poll(() => keptLengths(room)).toEqual([6])
  await takeBack(room, phone)

  // Sent from the page, since so many real touches would take a frame each.
  await finger.touch('touchStart', [0.5, 0.5])
  await phone.locator('[data-pad]').evaluate((pad, moves) => {
    const { x, y } = pad.getBoundingClientRect()
    const pointerId = [...Array(40).keys()].find((id) => pad.hasPointerCapture(id))
    for (let move = 0; move < moves; move += 1) {
      const place = { clientX: x + (move % 2) * 50, clientY: y + move / 5 }
      pad.dispatchEvent(new PointerEvent('pointermove', { pointerId, ...place }))
    }
  }, MAX_LINE_POINTS + 50)
  await expect(phone.getByText('That is as long as a line can be.')).toBeVisible()
  await expect.poll(() => keptLengths(room)).toEqual([MAX_LINE_POINTS])
  expect(room.errors).toEqual([])
})

test('phones and the trackpad make one drawing, which is lit, replayed and kept', async ({
  browser,
}) => {
  const [room, ...phones] = await atFirstLine(browser)
  for (const turn of range(8)) {
    const phone = phones[turn % 4]
    if (phone) {
      await phone.locator('[data-pad]').waitFor()
      await usePhone(phone)
    } else {
      await expect(room.display.locator('.artists .lit')).toHaveText(NAMES[turn % 4])
      await room.host.locator('[data-take-back]:disabled').waitFor()
      await drawWithMouse(room.host, wave(turn))
      await expect.poll(() => keptLengths(room)).toEqual(Array(turn + 1).fill(6))
      if (turn === 2) await room.photograph('sketch-trackpad')
      await room.press('Space')
    }
  }
  const lines = await keptLines(room)
  expect(lines).toHaveLength(8)

  const litOn = (page) => page.locator('.main .ink:not(.faint), .paper-so-far .ink:not(.faint)')
  await room.host.locator('[data-instant]').getByText('Cy').click()
  await expect(room.display.locator('.artists .lit')).toHaveText('Cy')
  await expect(litOn(room.display)).toHaveCount(2)
  await expect(litOn(phones[0])).toHaveCount(8)
  await phones[0].locator('[data-artist="3"]').tap()
  await expect(litOn(phones[0])).toHaveCount(2)
  await room.photograph('sketch-lit')

  let replayed = 0
  async function look() {
    await room.agreedSentence()
    replayed = Math.max(replayed, await room.display.locator('.ink mask').count())
  }
  await playToTheEnd(room, { look })
  expect(replayed).toBe(2)
  expect(exportedGame(room).game.rounds[0].drawing.map(({ points }) => points)).toEqual(lines)

  await room.click('End the night')
  await room.press('Enter')
  await expect(room.display.locator('.drawing .ink')).toHaveCount(8, { timeout: 20_000 })
  await room.photograph('sketch-finale')
  const file = join(process.env.PARLOUR_SHOTS ?? scratchFolder(), 'sketch.pdf')
  await room.save('Save as PDF', file)
  expect(await pdfText(file)).toContain('Sketch')
  expect(room.errors).toEqual([])
})
