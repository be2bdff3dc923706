import { chromium } from '@playwright/test'
import { setTimeout as sleep } from 'node:timers/promises'
import { drawingOptions } from '../../support/browser'
import { remoteHost } from '../../support/http'
import { cleanUp, startParlour } from '../../support/process'
import { emptyFolder, NAMES } from '../data'
import { isAtTurn, plainestCommand } from '../host'
import { expectNewWords, painted, whenShown } from '../in-page'
import { limitRow } from '../statistics'

const PRESSES = 30

const run = (page, work, ...values) =>
  page.evaluate(`(() => { ${painted}; return (${work})(...${JSON.stringify(values)}) })()`)

/** Each has a context, and so a process, of its own. The time runs from the page's request. */
async function open(browser, url, selector, viewport) {
  const page = await browser.newPage({ viewport })
  await page.goto(url, { waitUntil: 'commit' })
  return { page, ms: await run(page, whenShown, selector) }
}

async function reachFirstTurn(parlour, page) {
  const host = await remoteHost(parlour)
  async function send(command, from) {
    const reply = await host.send(command, from)
    if (!reply.ok) throw new Error(`${command.type} was refused: ${reply.reason}`)
  }
  await send({ type: 'add-people', names: NAMES })
  for (let view = await host.view(); !isAtTurn(view); view = await host.view()) {
    if (view.slipOpen) await send(plainestCommand(view, await host.slip()), 'slip')
    else
      await send(
        view.stage === 'roster'
          ? { type: 'open-setup' }
          : view.setup
            ? { type: 'start-game' }
            : plainestCommand(view),
      )
  }
  await page.locator('[data-shortcut=pass]').waitFor()
  await sleep(500)
}

async function timePress(host, display, press) {
  await run(display, expectNewWords)
  await run(host, () =>
    addEventListener(
      'keydown',
      ({ timeStamp }) => (window.pressedAt = performance.timeOrigin + timeStamp),
      { once: true, capture: true },
    ),
  )
  await sleep(120 + press)
  await host.keyboard.press(press % 10 < 5 ? 'ArrowDown' : 'F4')
  const shownAt = await run(display, async () => performance.timeOrigin + (await window.nextPaint))
  return shownAt - (await run(host, () => window.pressedAt))
}

async function sitting(browser) {
  const parlour = await startParlour(emptyFolder())
  const { consoleUrl, displayUrl } = parlour
  const display = await open(browser, displayUrl, '.say', { width: 1920, height: 1080 })
  const host = await open(browser, consoleUrl, '.console', { width: 1366, height: 768 })
  await reachFirstTurn(parlour, host.page)
  const presses = []
  while (presses.length < PRESSES)
    presses.push(await timePress(host.page, display.page, presses.length))
  await Promise.all([host.page.close(), display.page.close()])
  await cleanUp()
  return { opening: host.ms, presses }
}

/** Browser mode, in a Chromium with no window. */
export async function inBrowser({ quick }) {
  const browser = await chromium.launch(drawingOptions)
  const sittings = []
  try {
    while (sittings.length < (quick ? 1 : 3)) sittings.push(await sitting(browser))
  } finally {
    await Promise.all([browser.close(), cleanUp()])
  }
  return [
    limitRow(
      { measure: 'The console opens in a browser', unit: 'ms' },
      sittings.map(({ opening }) => opening),
    ),
    limitRow(
      { measure: 'Key press to painted display, in a browser', unit: 'ms' },
      sittings.flatMap(({ presses }) => presses),
    ),
  ]
}
