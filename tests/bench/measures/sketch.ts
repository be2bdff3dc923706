import { chromium } from '@playwright/test'
import { setTimeout as sleep } from 'node:timers/promises'
import { anyLine } from '../../../src/night/demo'
import { PAPER_SIZE } from '../../../src/model/game/drawing'
import { range } from '../../../src/model/util/lists'
import { fingerOn } from '../../e2e/support/drawing'
import { drawingOptions, ROOM_NAME } from '../../support/browser'
import { seeded } from '../../support/seeded'
import { PARLOUR, withApp } from '../app'
import { emptyFolder, NAMES } from '../data'
import { playUntil, send, startGame, switchPhonesOn, viewOf } from '../host'
import { recordLine } from '../in-page'
import { limitRow, median, quantile } from '../statistics'

const FRAME_MS = 16
/** A zigzag that goes ever to the right, so that how far it reaches says which point is on show. */
const LINE = range(80).map((index) => [0.1 + index / 100, 0.5 + Math.sin(index / 3) * 0.3])

async function joinLate(app, browser, name) {
  const viewport = { width: 360, height: 740 }
  const page = await (
    await browser.newContext({ viewport, isMobile: true, hasTouch: true })
  ).newPage()
  await page.goto(await switchPhonesOn(app))
  await page.getByRole('button', { name, exact: true }).tap()
  await page.locator('.code').waitFor()
  await send(app, { type: 'approve-phone', phone: (await viewOf(app)).room.phones[0].id })
  return page
}

/** For each point, from the finger's getting there to the display's having painted the line that far. */
async function delaysOfALine(app, page) {
  const finger = await fingerOn(page)
  await finger.touch('touchStart', LINE[0])
  await sleep(300)
  await app.evaluate('display', recordLine)
  const moved = []
  for (const point of LINE.slice(1)) {
    moved.push({ x: point[0] * PAPER_SIZE, at: performance.now() })
    await Promise.all([finger.touch('touchMove', point), sleep(FRAME_MS)])
  }
  await sleep(300)
  await finger.touch('touchEnd')
  const reaches = await app.evaluate('display', () => window.reaches)
  await page.locator('[data-take-back]').tap()
  await sleep(300)
  return moved.map(
    ({ x, at }) => app.timeOf('display', reaches.find((each) => each.x >= x).at) - at,
  )
}

async function sitting(app, browser, quick) {
  await startGame(app, 'sketch', { 'line-time': 'untimed' })
  const random = seeded(1)
  for (let turn = 1; turn < NAMES.length * 2; turn += 1) {
    const { round, key } = (await playUntil(app, ({ controls }) => controls.pad)).controls.pad
    await send(app, { type: 'draw', round, key, points: anyLine(random) })
    await send(app, { type: 'next' })
  }
  const page = await joinLate(app, browser, NAMES.at(-1))
  await page.locator('[data-pad]').waitFor()
  await sleep(500)
  const lines = []
  while (lines.length < (quick ? 3 : 10)) lines.push(await delaysOfALine(app, page))
  const row = (measure, of) => limitRow({ measure, unit: 'ms', under: 100 }, lines.map(of))
  return [
    row('A finger on a phone to the line on the display', median),
    row('The same, p95', (delays) => quantile(delays, 0.95)),
  ]
}

export async function sketch({ quick }) {
  const parlour = { main: PARLOUR, data: emptyFolder(), env: { PARLOUR_PHONE_HOST: ROOM_NAME } }
  const browser = await chromium.launch(drawingOptions)
  try {
    return await withApp(parlour, (app) => sitting(app, browser, quick))
  } finally {
    await browser.close()
  }
}
