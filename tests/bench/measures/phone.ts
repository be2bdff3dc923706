import { chromium } from '@playwright/test'
import { setTimeout as sleep } from 'node:timers/promises'
import { drawingOptions, ROOM_NAME } from '../../support/browser'
import { startProxy } from '../../support/proxy'
import { PARLOUR, withApp } from '../app'
import { emptyFolder, NAMES } from '../data'
import { reachFirstTurn, send, switchPhonesOn, timeToPaint, viewOf } from '../host'
import { limitRow, ratioRow } from '../statistics'

const SLOWDOWN = 4
const [SPEAKER] = NAMES

async function until(reached) {
  while (!(await reached())) await sleep(5)
}

/** Runs in the phone's page, and notes there when things happen, so that the test's own delays are left out. */
function tapNameAtOnce(name) {
  window.codeShownAt = new Promise((resolve) => {
    new MutationObserver(() => {
      const button = [...document.querySelectorAll('button')].find(
        (each) => each.innerText === name,
      )
      if (button && !window.hasTapped) button.click()
      window.hasTapped ||= Boolean(button)
      if (document.querySelector('.code'))
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))
    }).observe(document, { childList: true, subtree: true })
  })
}

/** With an empty cache. The time runs from the page's request to its code, and the bytes on to its seat. */
async function firstJoin(app, browser, url) {
  const proxy = await startProxy(url)
  const viewport = { width: 360, height: 740 }
  const context = await browser.newContext({ viewport, isMobile: true, hasTouch: true })
  const page = await context.newPage()
  const devtools = await context.newCDPSession(page)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  await page.addInitScript(tapNameAtOnce, SPEAKER)
  await page.goto(proxy.url)
  const ms = await page.evaluate(() => window.codeShownAt)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 })
  await send(app, { type: 'approve-phone', phone: (await viewOf(app)).room.phones.at(-1).id })
  await page.locator('header').waitFor()
  await sleep(500)
  const kilobytes = proxy.bytes.reduce((sum, { length }) => sum + length, 0) / 1000
  async function leave() {
    await context.close()
    proxy.close()
  }
  return { page, proxy, ms, kilobytes, leave }
}

async function timeTap(app, page, trial) {
  const done = page.locator('.move button.primary:enabled')
  const { x, y } = await done.boundingBox()
  const tap = await timeToPaint(app, trial, () => page.touchscreen.tap(x + 20, y + 20))
  await done.waitFor({ state: 'detached' })
  await sleep(200)
  return { tap, key: await timeToPaint(app, trial, () => app.ask('press', 'F4')) }
}

/** The phone is frozen, with its connection open, until the console shows it as gone. A turn passes meanwhile. */
async function timeFreeze(app, { page, proxy }) {
  const isConnected = async () => (await viewOf(app)).room.phones[0].connected
  await page.locator('.move').waitFor()
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Debugger.enable')
  await devtools.send('Debugger.pause')
  proxy.silence()
  const frozen = performance.now()
  await app.ask('press', 'Down')
  while (await isConnected()) await sleep(100)
  const woken = performance.now()
  await devtools.send('Debugger.disable')
  await until(async () => (await page.locator('.move').count()) === 0)
  const back = performance.now() - woken
  await app.ask('press', 'F4')
  return { gone: (woken - frozen) / 1000, back }
}

async function repeat(times, measure) {
  const results = []
  for (let trial = 0; trial < times; trial += 1) results.push(await measure(trial))
  return (field) => results.map((result) => result[field])
}

async function sitting(app, browser, quick) {
  await viewOf(app)
  await send(app, { type: 'add-people', names: NAMES })
  const url = await switchPhonesOn(app)
  // Japanese has the largest catalogue to fetch.
  await send(app, { type: 'set-languages', night: 'ja' })
  const joins = await repeat(quick ? 2 : 7, async () => {
    const phone = await firstJoin(app, browser, url)
    await phone.leave()
    await send(app, { type: 'drop-phone', phone: (await viewOf(app)).room.phones[0].id })
    return phone
  })
  await send(app, { type: 'set-languages', night: null })
  await reachFirstTurn(app)
  const phone = await firstJoin(app, browser, url)
  const moves = await repeat(quick ? 5 : 20, (trial) => timeTap(app, phone.page, trial))
  const freezes = await repeat(quick ? 1 : 3, () => timeFreeze(app, phone))
  await phone.leave()
  const slowly = `CPU slowed ${SLOWDOWN}×`
  return [
    ratioRow(
      { measure: 'A tap on a phone to painted display', unit: 'ms', against: 'a key' },
      moves('tap'),
      moves('key'),
    ),
    limitRow(
      { measure: 'A phone’s first join', unit: 'ms', against: slowly, under: 1500 },
      joins('ms'),
    ),
    limitRow({ measure: 'Its traffic', unit: 'KB', under: 250, on: 'max' }, joins('kilobytes')),
    limitRow(
      { measure: 'A frozen phone is shown as gone', unit: 's', under: 10, on: 'max' },
      freezes('gone'),
    ),
    limitRow(
      { measure: 'It wakes, and is in its step', unit: 'ms', under: 1000, on: 'max' },
      freezes('back'),
    ),
  ]
}

export async function phone({ quick }) {
  const parlour = { main: PARLOUR, data: emptyFolder(), env: { PARLOUR_PHONE_HOST: ROOM_NAME } }
  const browser = await chromium.launch(drawingOptions)
  try {
    return await withApp(parlour, (app) => sitting(app, browser, quick))
  } finally {
    await browser.close()
  }
}
