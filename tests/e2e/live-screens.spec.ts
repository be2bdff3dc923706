import { MAX_MISSED_PINGS, PING_MS } from '../../src/model/connection/socket'
import { remoteHost } from '../support/http'
import { startParlour } from '../support/process'
import { startProxy } from '../support/proxy'
import { expect, test } from './support/test'

test('a display keeps a quiet connection, and replaces one that has gone silent', async ({
  page,
}) => {
  const parlour = await startParlour()
  const host = await remoteHost(parlour)
  const proxy = await startProxy(parlour.displayUrl)
  await page.goto(proxy.url)
  await host.send({ type: 'add-people', names: ['Ada'] })
  await expect(page.getByText('Ada')).toBeVisible()

  const pongs = () => proxy.frames.filter(({ from }) => from === 'device').length
  await expect.poll(pongs).toBeGreaterThan(MAX_MISSED_PINGS + 1)
  expect(proxy.sockets).toHaveLength(1)

  proxy.silence()
  await host.send({ type: 'add-people', names: ['Bo'] })
  await page.clock.setSystemTime(Date.now() + MAX_MISSED_PINGS * PING_MS)
  await expect(page.getByText('Bo', { exact: true })).toBeVisible()
  expect(proxy.sockets).toHaveLength(2)
  proxy.close()
})

test('a click before the first sound starts the display’s audio, as Safari needs', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.startedDuring = []
    window.AudioContext = class extends AudioContext {
      constructor() {
        super()
        window.startedDuring.push(window.event?.type)
      }
    }
  })
  await page.goto((await startParlour()).displayUrl)
  await page.locator('.say').click()
  expect(await page.evaluate('window.startedDuring')).toEqual(['click'])
})

test('the console and the display ask to stay awake, and again when they come back into view', async ({
  page,
}) => {
  const { consoleUrl, displayUrl } = await startParlour()
  await page.addInitScript(() => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock)
    window.locks = []
    navigator.wakeLock.request = (type) => {
      window.locks.push(type)
      return request(type)
    }
  })
  for (const address of [consoleUrl, displayUrl]) {
    await page.goto(address)
    await expect.poll(() => page.evaluate(() => window.locks)).toEqual(['screen'])
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
    expect(await page.evaluate(() => window.locks)).toEqual(['screen', 'screen'])
  }
})
