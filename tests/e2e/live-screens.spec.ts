import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { HEARTBEAT_MS } from '../../src/model/bridge'
import { startParlour } from '../support/process'
import { remoteHost } from '../support/http'
import { expect, test } from './support/test'

/** A relay whose open streams can go silent without closing, as they do on failing Wi-Fi. */
async function relayTo(origin) {
  const { port: target, hostname } = new URL(origin)
  const streams = []
  const server = createServer((client) => {
    const upstream = connect(Number(target), hostname)
    for (const socket of [client, upstream]) socket.on('error', () => undefined).unref()
    client.on('close', () => upstream.destroy())
    client.on('data', (bytes) => {
      const request = bytes.toString().replaceAll(`:${server.address().port}`, `:${target}`)
      if (request.includes('/views')) streams.push(upstream)
      upstream.write(request)
    })
    upstream.pipe(client)
  })
  await once(server.listen(0, hostname).unref(), 'listening')
  return {
    port: String(server.address().port),
    streams,
    silence: () => streams.forEach((upstream) => upstream.unpipe()),
    close: () => server.close(),
  }
}

function countPings() {
  window.pings = 0
  window.EventSource = class extends EventSource {
    constructor(address) {
      super(address)
      this.addEventListener('ping', () => (window.pings += 1))
    }
  }
}

test('a display keeps a quiet stream, and replaces one that has gone silent', async ({ page }) => {
  const parlour = await startParlour(undefined, { holdsClock: true })
  const host = await remoteHost(parlour)
  const relay = await relayTo(parlour.origin)
  await page.clock.install()
  await page.addInitScript(countPings)
  await page.goto(Object.assign(new URL(parlour.displayUrl), { port: relay.port }).href)
  await host.send({ type: 'add-people', names: ['Ada'] })
  await expect(page.getByText('Ada')).toBeVisible()

  // Four beats outlast the page's patience with a silent stream.
  for (let beat = 0; beat < 4; beat += 1) {
    const pings = await page.evaluate('window.pings')
    await parlour.skip(HEARTBEAT_MS)
    await expect.poll(() => page.evaluate('window.pings')).toBeGreaterThan(pings)
    await page.clock.runFor(HEARTBEAT_MS)
  }
  expect(relay.streams).toHaveLength(1)

  relay.silence()
  await host.send({ type: 'add-people', names: ['Bo'] })
  await page.clock.runFor(3 * HEARTBEAT_MS)
  await expect(page.getByText('Bo', { exact: true })).toBeVisible()
  expect(relay.streams).toHaveLength(2)
  relay.close()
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
