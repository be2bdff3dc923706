import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { rankAdapters } from '../../src/main/http/phones/adapters'
import { roomClient } from '../support/phones'
import { startProxy } from '../support/proxy'
import { closeRooms, openRoom, serveRoom, soon } from '../support/room'
import { runTo } from '../support/script'
import { setUp } from '../support/session'

vi.stubEnv('PARLOUR_PHONE_HOST', undefined)

const ipv4 = (address, internal = false) => [
  { family: 'IPv4', address, cidr: `${address}/24`, internal },
]

/** The computer's adapters by name. Their addresses are all on loopback. */
let interfaces
const listAdapters = () => rankAdapters(interfaces)

beforeEach(() => {
  interfaces = { wlan0: ipv4('127.0.0.1') }
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
})
afterEach(() => {
  closeRooms()
  vi.useRealTimers()
})

test('a phone that goes silent with its connection open is gone within ten seconds', async () => {
  const { session, url, client, seat } = await openRoom('word-imposter', { listAdapters })
  const proxy = await startProxy(url)
  const [frozen, awake] = [await seat('A', roomClient(url, proxy.port)), await seat('B')]
  const connected = () => session.host.room.phones.map((phone) => phone.connected)
  proxy.silence()
  for (let second = 1; second <= 9; second += 1) {
    vi.advanceTimersByTime(1000)
    // By its second reply, it has answered any ping that came before the first.
    for (let trip = 0; trip < 2; trip += 1) await awake.send('{}')
    if (second === 5) expect(connected()).toEqual([true, true])
  }
  expect(connected()).toEqual([false, true])
  expect(frozen.ended).toBe(false)

  session.do('start-game').do('screen-is-private', 'slip')
  expect((await client.connect(frozen.keys)).view.task.name).toBe('A')
  expect(connected()).toEqual([true, true])
  proxy.close()
})

// Only these systems have more of loopback than 127.0.0.1.
describe.runIf(['linux', 'win32'].includes(process.platform))('when the Wi-Fi drops', () => {
  const VPN = { tun0: ipv4('127.0.9.1') }

  async function setAdapters(session, now) {
    const before = session.runtime.app.network
    interfaces = now
    vi.advanceTimersByTime(2500)
    await soon(() => session.runtime.app.network).not.toBe(before)
    await soon(() => session.host.room.adapters).toHaveLength(Object.keys(now).length)
    return session.host.room
  }

  async function dropInMidRound() {
    const room = await openRoom('word-imposter', { listAdapters })
    const { session } = room
    runTo(session.do('start-game'), 'clue-1')
    const phones = [await room.seat('A'), await room.seat('B'), await room.seat('C')]
    await setAdapters(session, { ...VPN, eth0: ipv4('127.0.8.1') })
    return { ...room, phones }
  }

  test('Parlour says so, pauses, waits, and comes back at the same address', async () => {
    const { session, url, client, phones } = await dropInMidRound()
    expect(session.host.room).toMatchObject({
      url: null,
      problem: expect.stringContaining('lost the phones’ network'),
    })
    expect(session.display.call).toContain('lost the network')
    expect(session.round.pause).toBe('pause')

    const back = await setAdapters(session, {
      ...VPN,
      eth0: ipv4('127.0.8.1'),
      wlan0: ipv4('127.0.0.1'),
    })
    expect(back).toMatchObject({ url, problem: null })
    const phone = await client.connect(phones[0].keys)
    expect(await phone.act({ type: 'resume' }, phone.view.move.stepVersion)).toEqual({ ok: true })
    expect(session.display.call).toBeNull()
  })

  test.each([
    ['an address that the computer gave itself', '169.254.3.4'],
    ['another Wi-Fi on the same adapter', '127.0.5.1'],
  ])('%s is not the network coming back', async (_kind, address) => {
    const { session } = await dropInMidRound()
    expect(await setAdapters(session, { wlan0: ipv4(address) })).toMatchObject({
      address: null,
      problem: expect.stringContaining('lost the phones’ network'),
    })
  })

  test('a TV is enough for Parlour to wait', async () => {
    const { session, client } = await openRoom('word-imposter', { listAdapters })
    await client.watchTv()
    expect((await setAdapters(session, { ...VPN, eth0: ipv4('127.0.8.1') })).url).toBeNull()
  })

  test('with a new address, the display shows the new code, and one press lets everyone back', async () => {
    const { session } = await dropInMidRound()
    const { url, problem } = await setAdapters(session, { wlan0: ipv4('127.0.0.2') })
    expect(url).toMatch('http://127.0.0.2:')
    expect(problem).toBe('Parlour has a new address. Still to scan the code again: A, B and C.')
    expect(session.display).toMatchObject({ headline: 'Scan again', join: url })

    for (const name of 'ABC') await roomClient(url).join(name)
    session.do(session.host.room.letEveryoneIn.command)
    const { hint, actions } = session.host.controls
    expect(hint).toBe('The slips of A, B and C were on phones that may be somebody else’s.')
    session.do(actions.at(-1).command)
    expect([session.round.step, session.round.pause]).toEqual(['clue-1', null])
    expect([session.host.room.problem, session.display.notes[0]]).toEqual([null, 'First clues'])
  })

  test('the host can still choose another network', async () => {
    const { session } = await dropInMidRound()
    session.do({ type: 'set-phones', on: true, address: '127.0.9.1' })
    await soon(() => session.host.room.url).toMatch('http://127.0.9.1:')
  })

  test('before any device has connected, Parlour follows the likeliest network, and never a virtual one', async () => {
    const { session } = await openRoom('word-imposter', { listAdapters })
    expect((await setAdapters(session, { ...VPN, docker0: ipv4('127.0.7.1') })).url).toBeNull()
    const wired = { eth0: ipv4('127.0.8.1') }
    expect((await setAdapters(session, wired)).address).toBe('127.0.8.1')
    const both = { ...wired, wlan0: ipv4('127.0.0.1') }
    expect((await setAdapters(session, both)).address).toBe('127.0.0.1')
  })

  test('after a restart too, it waits for the network on which the phones joined', async () => {
    const { session, url } = await dropInMidRound()
    closeRooms()
    session.restart()
    serveRoom(session, listAdapters)
    await soon(() => session.host.room.problem).toContain('lost the phones’ network')
    expect((await setAdapters(session, { wlan0: ipv4('127.0.0.1') })).url).toBe(url)
  })

  test('with only a virtual adapter from the start, the host is told, and can choose it', async () => {
    interfaces = VPN
    const session = setUp('word-imposter')
    serveRoom(session, listAdapters)
    session.do({ type: 'set-phones', on: true, address: null })
    await soon(() => session.host.room.problem).toMatch(/on no network.*choose another/)
  })
})

test('the likeliest adapter comes first', () => {
  interfaces = {
    lo: ipv4('127.0.0.1', true),
    docker0: ipv4('172.17.0.1'),
    utun3: ipv4('10.8.0.2'),
    'Ethernet 2': [{ ...ipv4('192.168.7.2')[0], mac: '00:00:00:00:00:00' }],
    eth0: ipv4('10.0.0.5'),
    'Wi-Fi': ipv4('192.168.1.20'),
  }
  expect(rankAdapters(interfaces).map(({ label }) => label.split(' ')[0])).toEqual([
    'Wi-Fi',
    'eth0',
    'Ethernet',
    'docker0',
    'utun3',
  ])
})
