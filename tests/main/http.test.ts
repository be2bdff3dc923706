import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { request } from 'node:http'
import { setImmediate } from 'node:timers/promises'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { createApp } from '../../src/main/http/app'
import { limitBody, readJsonBody } from '../../src/main/http/body'
import { listen, serverFor, shutDown } from '../../src/main/http/server'
import { streamViews } from '../../src/main/http/view-stream'
import { call, follow, post } from '../support/http'

const listeners = new Set()
const audience = {
  watch(listener) {
    const send = (envelope) => listener(envelope, JSON.stringify(envelope))
    listeners.add(send)
    send({ view: 'first' })
    return () => listeners.delete(send)
  },
}

let server, origin
beforeEach(async () => {
  const app = createApp('out/renderer', () => [new URL(origin).host])
  app.get('/views', (context) => streamViews(context, audience))
  app.post('/echo', limitBody(16), async (context) => context.json(await readJsonBody(context)))
  app.get('/fault', () => Promise.reject(new Error('The word is umbrella')))
  server = serverFor(app)
  origin = `http://127.0.0.1:${await listen(server, 0, '127.0.0.1')}`
})
afterEach(() => {
  shutDown(server)
  listeners.clear()
  vi.restoreAllMocks()
})

describe('a stream of views', () => {
  test('sends each view as one event, and stops watching when the page goes', async () => {
    const stream = await follow(`${origin}/views`)
    for (const view of ['two\nlines', 3]) listeners.forEach((send) => send({ view }))
    await expect
      .poll(() => stream.raw)
      .toBe(
        'retry: 1000\n\ndata: {"view":"first"}\n\ndata: {"view":"two\\nlines"}\n\ndata: {"view":3}\n\n',
      )
    stream.close()
    await expect.poll(() => listeners.size).toBe(0)
  })

  test('cuts off a page that has stopped reading, and keeps one that reads on', async () => {
    const open = () => once(request(`${origin}/views`, { agent: false }).end(), 'response')
    const [[stalled], [reading]] = [await open(), await open()]
    const [, toReading] = listeners
    let received = 0
    stalled.on('error', () => undefined)
    reading.on('error', () => undefined).on('data', ({ length }) => (received += length))
    const view = 'x'.repeat(1024 * 1024)
    for (let sent = 1; sent <= 40; sent += 1) {
      listeners.forEach((send) => send({ view }))
      while (received < sent * view.length && !reading.destroyed) await setImmediate()
    }
    expect([...listeners]).toEqual([toReading])
  })
})

test.each([{}, { 'Transfer-Encoding': 'chunked' }])(
  'a body is read up to its limit, with headers %j',
  async (headers) => {
    const send = (length) => post(`${origin}/echo`, `"${'x'.repeat(length - 2)}"`, headers)
    expect(await send(16)).toMatchObject({ status: 200, text: `"${'x'.repeat(14)}"` })
    expect(await send(17)).toMatchObject({
      status: 413,
      text: 'That message is too large: the limit is 16 bytes.',
    })
  },
)

test('every reply has the security headers, and only an asset may be cached', async () => {
  const script = readdirSync('out/renderer/assets').find((name) => name.endsWith('.js'))
  const [stream] = await once(request(`${origin}/views`, { agent: false }).end(), 'response')
  stream.destroy()
  const asset = await call(`${origin}/assets/${script}`)
  const others = [
    stream,
    await post(`${origin}/echo`, '1'),
    await call(`${origin}/assets/missing.js`),
    await call(origin, { headers: { Host: 'rebound.test' } }),
  ]
  for (const { headers } of [asset, ...others]) {
    expect(headers).toMatchObject({
      'content-security-policy': "frame-ancestors 'self'",
      'cross-origin-resource-policy': 'same-origin',
      'referrer-policy': 'same-origin',
      'x-content-type-options': 'nosniff',
    })
  }
  expect(asset.headers['content-type']).toBe('text/javascript; charset=utf-8')
  expect(asset.headers['cache-control']).toBe('max-age=31536000, immutable')
  for (const { headers } of others) expect(headers['cache-control']).toBe('no-store')
})

test('HEAD runs no route', async () => {
  const head = await call(`${origin}/views`, { method: 'HEAD', headers: { Origin: origin } })
  expect(head.status).toBe(404)
})

test('a fault is logged, and the page is told nothing of it', async () => {
  const log = vi.spyOn(console, 'error').mockReturnValue()
  expect(await call(`${origin}/fault`)).toMatchObject({
    status: 500,
    text: 'Something went wrong inside Parlour.',
  })
  expect(log).toHaveBeenCalledOnce()
})
