import { once } from 'node:events'
import { connect } from 'node:net'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { LIMITS } from '../../src/main/http/phones/limits'
import { ROOM_NAME } from '../support/browser'
import { call } from '../support/http'
import { closeRooms, openRoom, serveRoom, soon } from '../support/room'
import { finishRound, hiddenAt, rig, runTo } from '../support/script'
import { setUp } from '../support/session'
import { openSocket } from '../support/socket'

vi.stubEnv('PARLOUR_PHONE_HOST', ROOM_NAME)

afterEach(closeRooms)

describe('guards', () => {
  let session, client, seat
  beforeEach(async () => ({ session, client, seat } = await openRoom()))
  const deal = () => session.do('start-game').do('screen-is-private', 'slip')
  const get = (path, headers = client.headers) => call(client.at(path), { headers })

  test('the listener has none of the console’s routes, and the TV cannot send', async () => {
    for (const path of [
      '/console',
      '/console.html',
      '/slip',
      '/api/console/socket',
      '/api/slip/socket',
      '/api/console/export',
    ]) {
      expect((await get(path)).status, path).toBe(404)
    }
    const tv = await client.watchTv()
    expect((await tv.send({ stepVersion: 0, command: { type: 'pause' } })).code).toBe(
      'wrong-screen',
    )
    expect([(await get('/')).status, (await get('/tv')).status]).toEqual([200, 200])
  })

  test('scripts cross the Wi-Fi compressed', async () => {
    const [script] = /\/assets\/phone-[\w-]+\.js/.exec((await get('/')).text)
    const { headers } = await get(script, { ...client.headers, 'Accept-Encoding': 'gzip' })
    expect(headers['content-encoding']).toBe('gzip')
  })

  test('Host and Origin are checked', async () => {
    expect((await get('/', { Host: 'rebound.test' })).status).toBe(403)
    for (const path of ['/api/phone/socket', '/api/display/socket']) {
      for (const wrong of [{ Origin: 'http://other.test' }, { Host: 'rebound.test' }]) {
        const stepVersion = openSocket(client.at(path), { ...client.headers, ...wrong })
        await expect(stepVersion).rejects.toThrow('403')
      }
    }
  })

  test('an unapproved phone learns nothing secret, and can do nothing', async () => {
    const phone = await client.join('A')
    const { answer } = deal().round.deal
    expect(await phone.act({ type: 'pause' })).toMatchObject({ code: 'wrong-screen' })
    expect(phone.view.kind).toBe('waiting')
    expect(phone.views.join()).not.toContain(answer)
  })

  test('a key opens its own seat alone, and gives no command of the host’s', async () => {
    const [a, b] = [await seat('A'), await seat('B')]
    deal()
    await soon(() => a.view.task).toBeTruthy()

    expect((await a.act({ type: 'slip-done', seat: 1, newWord: false })).ok).toBe(false)
    expect(await a.act({ type: 'unveil', shown: true })).toMatchObject({ code: 'wrong-screen' })
    for (const [at, phone] of [a, b].entries())
      await phone.act({ type: 'slip-done', seat: at, newWord: false }, session.stepVersion)
    const { round, lines } = runTo(session, 'clue-1').host.log
    const clue = { type: 'clue', round, key: lines[0].key, text: 'wet' }
    expect([(await b.act(clue)).code, (await a.act(clue)).ok]).toEqual(['wrong-screen', true])
  })

  test('moving a seat to another phone cuts off the old one', async () => {
    const old = await seat('A')
    await seat('A')
    await soon(() => old.view.kind).toBe('join')
    deal()
    expect((await old.act({ type: 'pause' })).ok).toBe(false)
  })

  test('a seat ends with the night, and a TV stays on for the recap and the next night', async () => {
    const phone = await seat('A')
    session.do('end-night')
    await soon(() => phone.view.kind).toBe('over')
    const tv = await client.watchTv()
    expect(tv.view.say).toContain('Thank you all')
    session.do('new-night')
    await soon(() => tv.view.headline).toBe('Welcome')
    await soon(() => phone.view.kind).toBe('join')
    session.do({ type: 'set-phones', on: false, address: null })
    await soon(() => phone.ended).toBe(true)
  })

  test('a phone is told why it lost its seat, or its request', async () => {
    const [replaced, dropped, left] = [await seat('A'), await seat('B'), await seat('C')]
    await seat('A')
    const refused = await client.join('D')
    for (const { id, name } of session.host.room.phones)
      if (name === 'B' || name === 'D') session.do({ type: 'drop-phone', phone: id })
    session.do({ type: 'leave', person: session.idOf('C'), standIn: null })
    await soon(() => replaced.view.reason).toContain('Another phone')
    await soon(() => dropped.view.reason).toContain('off its seat')
    await soon(() => refused.view.reason).toContain('did not let this phone in')
    await soon(() => left.view.reason).toContain('off tonight’s list')
  })

  test('a phone that picked the wrong name can go back, and only for itself', async () => {
    const [seated, waiting] = [await seat('A'), await client.join('B'), await seat('C')]
    for (const phone of [seated, waiting]) {
      await phone.act({ type: 'withdraw' })
      await soon(() => phone.view.kind).toBe('join')
    }
    expect(session.host.room.phones.map(({ name }) => name)).toEqual(['C'])
  })

  test('Deal asks first while a phone is waiting to be let in', async () => {
    expect(session.host.controls.actions[0].confirm).toBeUndefined()
    await client.join('B')
    expect(session.host.controls.actions[0].confirm).toContain('waiting to be let in: B')
  })

  test('a restart takes the last port, although an earlier one has come free', async () => {
    const other = await openRoom()
    const { url } = other.session.runtime.app.network
    closeRooms()
    other.session.restart()
    serveRoom(other.session)
    await soon(() => other.session.runtime.app.network.url).toBe(url)
  })

  test('phones stay on for a new night that evening, but not for a launch on another day', () => {
    session.do('end-night').restart()
    expect(session.host.room.on).toBe(true)
    session.do('end-night').wall += 86_400_000
    session.restart()
    expect(session.host.room.on).toBe(false)
  })

  test.each([
    ['is waiting for its names', () => session.do('end-night').do('new-night')],
    ['was left in mid-round', () => deal()],
  ])(
    'they are off on another day too when the night %s, until they are switched on',
    (_how, leave) => {
      leave()
      session.wall += 86_400_000
      session.restart()
      expect(session.host.room.on).toBe(false)
      session.do({ type: 'set-phones', on: true, address: null })
      session.restart()
      expect(session.host.room.on).toBe(true)
    },
  )

  test('a message past the size limit is refused', async () => {
    const phone = await seat('A')
    expect((await phone.send('x'.repeat(LIMITS.messageBytes + 1))).reason).toContain('too large')
  })

  test('a flood is refused, while a seated phone plays on', async () => {
    const phone = await seat('A')
    deal()
    const stranger = await client.connect()
    const flood = Array.from({ length: LIMITS.burstPerAddress * 2 }, () => stranger.send('{}'))
    expect((await Promise.all(flood)).at(-1).reason).toContain('Too many messages')
    expect((await client.connect(phone.keys)).view.name).toBe('A')
    expect(await phone.act({ type: 'pause' })).toEqual({ ok: true })
  })

  test('connections past the limit are closed at once, while open ones go on', async () => {
    const phone = await seat('A')
    const sockets = []
    for (let count = 0; count < LIMITS.connectionsPerAddress + 5; count += 1) {
      sockets.push(
        connect(new URL(client.at('/')).port, '127.0.0.1')
          .on('error', () => undefined)
          .resume(),
      )
      await once(sockets.at(-1), 'connect')
    }
    await soon(() => sockets.at(-1).closed).toBe(true)
    deal()
    await soon(() => phone.view.task?.name).toBe('A')
    expect(sockets[0].closed).toBe(false)
    for (const socket of sockets) socket.destroy()
  })
})

test('a ballot sent twice counts once, and a dead phone’s seat is called to the laptop', async () => {
  const { session, seat } = await openRoom()
  const phone = await seat('A')
  await seat('B')
  rig(session.do('start-game').do('screen-is-private', 'slip'), hiddenAt('C'))
  const finishAtLaptop = () => {
    while (session.slip.kind === 'handover') {
      const { seat: at, question } = session.slip
      session.do(
        question
          ? { type: 'slip-answer', seat: at, value: ['pass'] }
          : { type: 'slip-done', seat: at, newWord: false },
        'slip',
      )
    }
  }
  finishAtLaptop()
  expect(session.host.controls.hint).toBe('Waiting for the phones.')
  expect(session.do('use-laptop').slip.name).toBe('A')
  runTo(session, 'vote')
  const cast = (value) => phone.act({ type: 'slip-answer', seat: 0, value }, session.stepVersion)
  expect([(await cast(['2'])).ok, (await cast(['1'])).ok]).toEqual([true, false])
  finishAtLaptop()
  expect(session.do('use-laptop').slip.name).toBe('B')
  expect(finishRound(session).record.games[0].rounds[0].seats.map(({ votes }) => votes)).toEqual([
    0, 0, 1, 0,
  ])
})

describe('PARLOUR_PHONE_PORT', () => {
  afterEach(() => vi.stubEnv('PARLOUR_PHONE_PORT', undefined))

  test('names the first port to try', async () => {
    vi.stubEnv('PARLOUR_PHONE_PORT', '20900')
    const rooms = [await openRoom(), await openRoom()]
    expect(rooms.map(({ client }) => new URL(client.at('/')).port)).toEqual(['20900', '20901'])
  })

  test.each(['ten', '0', '65530', '80.5'])('is refused by name when it is %s', async (given) => {
    vi.stubEnv('PARLOUR_PHONE_PORT', given)
    const session = setUp('word-imposter')
    serveRoom(session)
    session.do({ type: 'set-phones', on: true, address: null })
    await soon(() => session.host.room.problem).toMatch(new RegExp(`PARLOUR_PHONE_PORT.*${given}`))
  })
})
