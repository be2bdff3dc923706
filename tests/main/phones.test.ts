import { once } from 'node:events'
import { connect } from 'node:net'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { rankAdapters } from '../../src/main/http/phones/adapters'
import { LIMITS } from '../../src/main/http/phones/limits'
import { RoomServer } from '../../src/main/http/phones/room-server'
import { ROOM_NAME } from '../support/browser'
import { call, post } from '../support/http'
import { roomClient } from '../support/phones'
import { finishRound, hiddenAt, rig, runTo } from '../support/script'
import { seeded } from '../support/seeded'
import { setUp } from '../support/session'
import { isHidden } from '../support/catalogue'

vi.stubEnv('PARLOUR_PHONE_HOST', ROOM_NAME)

const servers = []
afterEach(() => servers.splice(0).forEach((server) => server.close()))

const soon = (read) => expect.poll(read, { interval: 5, timeout: 10_000 })

async function openRoom(game = 'word-imposter', settings = {}) {
  const session = setUp(game, { players: 4, ...settings })
  servers.push(new RoomServer(session.runtime, 'out/renderer'))
  session.do({ type: 'set-phones', on: true, address: null })
  await soon(() => session.runtime.library.network.url).toBeTruthy()
  const client = roomClient(session.runtime.library.network.url)
  async function seat(name) {
    const phone = await client.join(name)
    session.do({ type: 'approve-phone', phone: session.state.night.room.phones.at(-1).key })
    await soon(() => phone.stream.view.kind).toBe('seated')
    return phone
  }
  return { session, client, seat }
}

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
      '/api/console/views',
      '/api/slip/views',
      '/api/console/export',
    ]) {
      expect((await get(path)).status, path).toBe(404)
    }
    expect((await post(client.at('/api/display/send'), {}, client.headers)).status).toBe(404)
    expect([(await get('/')).status, (await get('/tv')).status]).toEqual([200, 200])
  })

  test('Host and Origin are checked', async () => {
    expect((await get('/', { Host: 'rebound.test' })).status).toBe(403)
    expect(
      (
        await post(client.at('/api/phone/token'), '', {
          ...client.headers,
          Origin: 'http://other.test',
        })
      ).status,
    ).toBe(403)
  })

  test('an unapproved phone learns nothing secret, and can do nothing', async () => {
    const phone = await client.join('A')
    const { answer } = deal().round.deal
    expect(await phone.act({ type: 'pause' })).toMatchObject({ code: 'wrong-screen' })
    expect(phone.stream.view.kind).toBe('waiting')
    expect(phone.stream.raw).not.toContain(answer)
  })

  test('a token opens its own seat alone, and gives no command of the host’s', async () => {
    const [a, b] = [await seat('A'), await seat('B')]
    deal()
    await soon(() => a.stream.view.task).toBeTruthy()
    expect(a.token).toMatch(/^[\w-]{32}$/)
    expect(JSON.stringify(session.state)).not.toContain(a.token)
    expect((await a.act({ type: 'slip-done', seat: 1, newWord: false })).ok).toBe(false)
    expect(await a.act({ type: 'unveil', shown: true })).toMatchObject({ code: 'wrong-screen' })
    for (const [at, phone] of [a, b].entries())
      await phone.act({ type: 'slip-done', seat: at, newWord: false }, session.state.night.opening)
    const { round, lines } = runTo(session, 'clue-1').host.log
    const clue = { type: 'clue', round, key: lines[0].key, text: 'wet' }
    expect([(await b.act(clue)).code, (await a.act(clue)).ok]).toEqual(['wrong-screen', true])
  })

  test('moving a seat to another phone cuts off the old one', async () => {
    const old = await seat('A')
    await seat('A')
    await soon(() => old.stream.view.kind).toBe('join')
    deal()
    expect((await old.act({ type: 'pause' })).ok).toBe(false)
  })

  test('a token ends with the night, and a TV stays on for the recap and the next night', async () => {
    const phone = await seat('A')
    session.do('end-night')
    await soon(() => phone.stream.view.kind).toBe('over')
    const tv = await client.watch('/api/display/views')
    expect(tv.view.say).toContain('Thank you all')
    session.do('new-night')
    await soon(() => tv.view.headline).toBe('Welcome')
    await soon(() => phone.stream.view.kind).toBe('join')
    session.do({ type: 'set-phones', on: false, address: null })
    await soon(() => phone.stream.ended).toBe(true)
  })

  test('a phone is told why it lost its seat, or its request', async () => {
    const [replaced, dropped, left] = [await seat('A'), await seat('B'), await seat('C')]
    await seat('A')
    const refused = await client.join('D')
    for (const { id, name } of session.host.room.phones)
      if (name === 'B' || name === 'D') session.do({ type: 'drop-phone', phone: id })
    session.do({ type: 'leave', person: session.idOf('C'), standIn: null })
    await soon(() => replaced.stream.view.reason).toContain('Another phone')
    await soon(() => dropped.stream.view.reason).toContain('off its seat')
    await soon(() => refused.stream.view.reason).toContain('did not let this phone in')
    await soon(() => left.stream.view.reason).toContain('off tonight’s list')
  })

  test('a phone that picked the wrong name can go back, and only for itself', async () => {
    const [seated, waiting] = [await seat('A'), await client.join('B'), await seat('C')]
    for (const phone of [seated, waiting]) {
      await phone.act({ type: 'withdraw' })
      await soon(() => phone.stream.view.kind).toBe('join')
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
    const { url } = other.session.runtime.library.network
    servers.splice(0).forEach((server) => server.close())
    other.session.restart()
    servers.push(new RoomServer(other.session.runtime, 'out/renderer'))
    await soon(() => other.session.runtime.library.network.url).toBe(url)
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
    expect((await client.send(phone.token, 'x'.repeat(LIMITS.messageBytes + 1))).status).toBe(413)
  })

  test('a flood is refused, while a seated phone plays on', async () => {
    const phone = await seat('A')
    deal()
    let refused = false
    for (let sent = 0; sent < LIMITS.burstPerAddress * 10 && !refused; sent += 1) {
      refused = (await post(client.at('/api/phone/token'), '', client.headers)).status === 429
    }
    expect(refused).toBe(true)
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
    await soon(() => phone.stream.view.task?.name).toBe('A')
    expect(sockets[0].closed).toBe(false)
    for (const socket of sockets) socket.destroy()
  })
})

describe('the bytes on the wire', () => {
  /** Plays to the lock, and returns all that seat A's phone and a TV were sent. */
  async function overhear(secretSeed, order, ballots) {
    const secret = seeded(secretSeed)
    // The same word each time, which seat A knows, and a shuffle that differs.
    const { session, client, seat } = await openRoom('word-imposter', {
      secret: (bound) => (bound > 4 ? 0 : secret(bound)),
    })
    const phones = {}
    for (const name of 'ABCD') phones[name] = await seat(name)
    const tv = await client.watch('/api/display/views')
    session.do('start-game').do('screen-is-private', 'slip')
    const imposter = session.round.deal.slips.findIndex(isHidden)
    const act = (name, command) =>
      phones[name].act({ ...command, seat: 'ABCD'.indexOf(name) }, session.state.night.opening)
    for (const name of order) await act(name, { type: 'slip-done', newWord: false })
    runTo(session, 'vote')
    for (const name of order) await act(name, { type: 'slip-answer', value: [ballots[name]] })
    session.do('pause')
    await soon(() => tv.view.headline + phones.A.stream.view.status).toBe('PausedPaused.')
    const heard = {
      imposter,
      // From its seating on: before that it shows a random code of its own.
      phone: phones.A.stream.raw.slice(phones.A.stream.raw.indexOf('"revision":2')),
      tv: tv.raw.replaceAll(session.runtime.library.network.url, ''),
    }
    servers.pop().close()
    return heard
  }

  test('are the same whoever the imposter is, whoever answers first, and whatever they answer', async () => {
    const runs = []
    for (let seed = 1; runs.length < 2; seed += 1) {
      const run =
        runs.length === 0
          ? await overhear(seed, 'ABCD', { A: '1', B: '2', C: 'pass', D: '0' })
          : await overhear(seed, 'DCAB', { A: '1', B: '0', C: '3', D: 'pass' })
      if (run.imposter !== 0 && run.imposter !== runs[0]?.imposter) runs.push(run)
    }
    expect(runs[0].phone).toContain('"main":"umbrella"')
    expect(runs[0].tv).toContain('4 of 4 ballots in')
    expect(runs[1].phone).toBe(runs[0].phone)
    expect(runs[1].tv).toBe(runs[0].tv)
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
  const cast = (value) =>
    phone.act({ type: 'slip-answer', seat: 0, value }, session.state.night.opening)
  expect([(await cast(['2'])).ok, (await cast(['1'])).ok]).toEqual([true, false])
  finishAtLaptop()
  expect(session.do('use-laptop').slip.name).toBe('B')
  expect(finishRound(session).record.games[0].rounds[0].seats.map(({ votes }) => votes)).toEqual([
    0, 0, 1, 0,
  ])
})

test('the likeliest adapter comes first', () => {
  const adapter = (address, internal = false) => [{ family: 'IPv4', address, internal }]
  const interfaces = {
    lo: adapter('127.0.0.1', true),
    docker0: adapter('172.17.0.1'),
    utun3: adapter('10.8.0.2'),
    eth0: adapter('10.0.0.5'),
    'Wi-Fi': adapter('192.168.1.20'),
  }
  expect(rankAdapters(interfaces).map(({ label }) => label.split(' ')[0])).toEqual([
    'Wi-Fi',
    'eth0',
    'docker0',
    'utun3',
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
    servers.push(new RoomServer(session.runtime, 'out/renderer'))
    session.do({ type: 'set-phones', on: true, address: null })
    await soon(() => session.host.room.problem).toMatch(new RegExp(`PARLOUR_PHONE_PORT.*${given}`))
  })
})
