import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { answerHello, newPhoneSeed, phoneIdentity } from '../../src/model/phones/encryption'
import { joinCode } from '../../src/model/phones/join-code'
import { ROOM_NAME } from '../support/browser'
import { roomClient } from '../support/phones'
import { startProxy } from '../support/proxy'
import { closeRooms, openRoom, soon } from '../support/room'
import { openSocket } from '../support/socket'

vi.stubEnv('PARLOUR_PHONE_HOST', ROOM_NAME)
afterEach(closeRooms)

describe('someone who has captured a phone’s traffic', () => {
  let session, client, proxy, phone
  beforeEach(async () => {
    const room = await openRoom()
    ;({ session, client } = room)
    proxy = await startProxy(room.url)
    phone = await room.seat('A', roomClient(room.url, proxy.port))
    session.do('start-game').do('screen-is-private', 'slip')
    // A pause is accepted at any time, so only the encryption can stop a second one.
    expect(await phone.act({ type: 'pause' })).toEqual({ ok: true })
    session.do('resume')
  })
  afterEach(() => proxy.close())

  const framesOfPhone = () =>
    proxy.frames.filter(({ from }) => from === 'device').map(({ frame }) => frame)

  /** Opens a connection of their own, sends those frames, and returns the lengths of all that came back. */
  async function sendAfresh([hello, ...frames]) {
    const socket = await openSocket(client.at('/api/phone/socket'), client.headers)
    const lengths = []
    socket.on('message', ({ length }) => {
      if (lengths.push(length) === 1) frames.forEach((frame) => socket.send(frame))
    })
    socket.send(hello)
    await once(socket, 'close')
    return lengths
  }

  async function expectNoChange(attempt) {
    const before = session.state
    await attempt()
    expect(session.state).toBe(before)
  }

  test('changes nothing by repeating its last message', () =>
    expectNoChange(async () => {
      const [link] = proxy.sockets
      link.parlour.write(Buffer.concat(link.sent.slice(2)))
      await soon(() => phone.ended).toBe(true)
    }))

  test.each([8, 30, -1])('changes nothing by altering byte %i of its next one', (index) =>
    expectNoChange(async () => {
      proxy.sockets[0].alter = (bytes) => bytes.with(index, bytes.at(index) ^ 1)
      expect((await phone.act({ type: 'pause' })).code).toBe('offline')
      expect((await client.connect(phone.keys)).view.task.name).toBe('A')
    }),
  )

  test('is sent nothing but a handshake for replaying the whole connection', () =>
    expectNoChange(async () => expect(await sendAfresh(framesOfPhone())).toEqual([32])))

  test.each([
    ['plain text', () => 'command {"stepVersion":0,"command":{"type":"pause"}}'],
    ['noise', () => randomBytes(64)],
    ['nothing in it', () => Buffer.alloc(0)],
  ])('cannot pass for it with its public key and a message of %s', (_kind, message) =>
    expectNoChange(async () => {
      expect(await sendAfresh([framesOfPhone()[0], message()])).toEqual([32])
      expect(phone.ended).toBe(false)
    }),
  )

  test.each([
    ['too short', Buffer.alloc(5)],
    ['a key that would give a known secret', Buffer.alloc(48)],
  ])('is cut off for a hello that is %s', async (_kind, hello) => {
    expect(await sendAfresh([hello])).toEqual([])
  })
})

test('a phone takes nothing from an earlier connection, nor its own message back', async () => {
  const identity = await phoneIdentity(newPhoneSeed())
  const earlier = identity.startHandshake()
  const { answer, codec: parlour } = await answerHello(earlier.hello)
  const view = parlour.encode('view 1', 8)
  expect((await earlier.finish(answer)).decode(view)).toBe('view 1  ')

  const later = await identity.startHandshake().finish(answer)
  expect(() => later.decode(view)).toThrow('invalid tag')
  const same = await earlier.finish(answer)
  expect(() => same.decode(same.encode('view 2', 8))).toThrow('invalid tag')
})

test('the code that the host compares comes from the phone’s own key, and is new at each request', async () => {
  const { session, client } = await openRoom()
  const [phone, other] = [await client.connect(), await client.connect()]
  const salts = []
  for (const name of 'AB') {
    await phone.act({ type: 'join', name })
    const { salt } = phone.view
    salts.push(salt)
    const code = joinCode({ key: phone.key, salt })
    expect(session.host.room.phones[0].status).toBe(`Shows the code ${code}`)
    await phone.act({ type: 'withdraw' })
  }
  expect(new Set(salts).size).toBe(2)
  expect(other.view.kind).toBe('join')
  expect([joinCode({ key: 'a', salt: 'bc' }), joinCode({ key: 'b', salt: 'bc' })]).toEqual([
    'BA78',
    expect.not.stringMatching('BA78'),
  ])
})

test('the remote is the phone whose key sent the code, on whichever connection', async () => {
  const { session, client } = await openRoom()
  const [remote, other] = [await client.connect(), await client.connect()]
  const code = session.do({ type: 'offer-remote', shown: true }).host.room.pairingCode
  await remote.act({ type: 'pair-remote', code })
  expect(session.state.night.room.remote).toBe(remote.key)
  const blank = { type: 'blank', blank: true }
  expect((await other.act(blank)).code).toBe('wrong-screen')
  expect((await (await client.connect(remote.keys)).act(blank)).ok).toBe(true)
})
