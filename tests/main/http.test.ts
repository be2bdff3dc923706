import { readdirSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { createApp, servePage } from '../../src/main/http/app'
import { limitBody, readJsonBody } from '../../src/main/http/guards'
import { acceptSocket, servePageSocket } from '../../src/main/http/page-socket'
import { WebServer } from '../../src/main/http/server'
import { plainCodec } from '../../src/model/connection/socket'
import { call, post } from '../support/http'
import { follow } from '../support/socket'

const listeners = new Set()
const page = {
  watch(sendView) {
    const send = (view) => sendView(JSON.stringify({ view }))
    listeners.add(send)
    send('first')
    return () => listeners.delete(send)
  },
  carryOut(message) {
    if (message === 'fault') throw new Error('The word is umbrella')
    return { ok: true, revision: message }
  },
  maxCommandBytes: 16,
}

let server, origin
beforeEach(async () => {
  const app = createApp(() => [new URL(origin).host])
  app.get('/', servePage('phone'))
  app.get(
    '/socket',
    acceptSocket((socket) => servePageSocket(socket, plainCodec, page)),
  )
  app.post('/echo', limitBody(16), async (context) => context.json(await readJsonBody(context)))
  app.get('/fault', () => Promise.reject(new Error('The word is umbrella')))
  server = new WebServer(app, page.maxCommandBytes)
  origin = `http://127.0.0.1:${await server.listen(0, '127.0.0.1')}`
})
afterEach(() => {
  server.close()
  listeners.clear()
  vi.restoreAllMocks()
})

describe('a page’s socket', () => {
  test('sends each view as one message, and stops watching when the page goes', async () => {
    const opened = await follow(`${origin}/socket`)
    for (const view of ['two\nlines', 3]) listeners.forEach((send) => send(view))
    await expect
      .poll(() => opened.views)
      .toEqual(['{"view":"first"}', '{"view":"two\\nlines"}', '{"view":3}'])
    opened.close()
    await expect.poll(() => listeners.size).toBe(0)
  })

  test('answers each command in turn, and says nothing of a fault but that it was one', async () => {
    const log = vi.spyOn(console, 'error').mockReturnValue()
    const opened = await follow(`${origin}/socket`)
    const replies = await Promise.all([1, '{', '"fault"', 'x'.repeat(17), 2].map(opened.send))
    expect(replies.map(({ revision, reason }) => revision ?? reason)).toEqual([
      1,
      'That message is not valid JSON.',
      'Something went wrong inside Parlour.',
      'That message is too large: the limit is 16 bytes.',
      2,
    ])
    expect(log).toHaveBeenCalledOnce()
  })

  test('ends at a message that is far too large, and when the server closes', async () => {
    const [flooding, other] = [await follow(`${origin}/socket`), await follow(`${origin}/socket`)]
    expect(await flooding.send('x'.repeat(1000))).toMatchObject({ code: 'offline' })
    expect(await other.send(1)).toMatchObject({ ok: true })
    server.close()
    await expect.poll(() => other.ended).toBe(true)
  })

  test('cuts off a page that has stopped reading, and keeps one that reads on', async () => {
    const [stalled, reading] = [await follow(`${origin}/socket`), await follow(`${origin}/socket`)]
    const [, toReading] = listeners
    stalled.socket.pause()
    const view = 'x'.repeat(1024 * 1024)
    for (let sent = 1; sent <= 40; sent += 1) {
      listeners.forEach((send) => send(view))
      while (reading.views.length <= sent && !reading.ended) await setImmediate()
    }
    expect([...listeners]).toEqual([toReading])
  })
})

test('a page’s policy names its socket, which Safari 15 does not count as its own', async () => {
  expect((await call(origin)).text).toContain(
    `connect-src ${origin.replace('http', 'ws')} &#39;self`,
  )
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

  const asset = await call(`${origin}/assets/${script}`)
  const others = [
    await call(origin),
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
  const head = await call(origin, { method: 'HEAD', headers: { Origin: origin } })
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
