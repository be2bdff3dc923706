import * as HPKE from 'hpke'
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { actAsPage, follow, openSocket } from './socket'

// Node's own cryptography, so that Parlour's is held to a second implementation of the standards.
const suite = new HPKE.CipherSuite(
  HPKE.KEM_DHKEM_X25519_HKDF_SHA256,
  HPKE.KDF_HKDF_SHA256,
  HPKE.AEAD_EXPORT_ONLY,
)

function nonces() {
  let sequence = 0
  return () => Buffer.from((sequence++).toString(16).padStart(24, '0'), 'hex')
}

async function phoneCodec(context) {
  const keyFor = (direction) => context.Export(Buffer.from(direction), 32)
  const [sendKey, receiveKey] = [await keyFor('from-phone'), await keyFor('to-phone')]
  const [sent, received] = [nonces(), nonces()]
  return {
    encode(message) {
      const cipher = createCipheriv('chacha20-poly1305', sendKey, sent())
      return Buffer.concat([cipher.update(message), cipher.final(), cipher.getAuthTag()])
    },
    decode(frame) {
      const decipher = createDecipheriv('chacha20-poly1305', receiveKey, received())
      decipher.setAuthTag(frame.subarray(-16))
      return Buffer.concat([decipher.update(frame.subarray(0, -16)), decipher.final()]).toString()
    },
  }
}

/** Reaches the room's listener on loopback, under its name. `port` is that of a proxy before it. */
export function roomClient(url, port = new URL(url).port) {
  const { host, hostname } = new URL(url)
  const at = (path) =>
    `http://${hostname.startsWith('127.') ? hostname : '127.0.0.1'}:${port}${path}`
  const headers = { Host: host, Origin: url }

  /** The same keys are the same phone. */
  async function connect(keys) {
    keys ??= await suite.GenerateKeyPair()
    const publicKey = Buffer.from(await suite.SerializePublicKey(keys.publicKey))
    const hello = Buffer.concat([publicKey, randomBytes(16)])
    const socket = await openSocket(at('/api/phone/socket'), headers)
    socket.send(hello)
    const [answer] = await Promise.race([once(socket, 'message'), once(socket, 'close')])
    const codec = await phoneCodec(await suite.SetupRecipient(keys, answer, { info: hello }))
    const page = await actAsPage(socket, codec)
    const act = (command, stepVersion = page.view.task?.stepVersion ?? 0) =>
      page.send({ stepVersion, command })
    return Object.assign(page, { keys, key: publicKey.toString('hex'), act })
  }

  return {
    at,
    headers,
    connect,
    watchTv: () => follow(at('/api/display/socket'), headers),
    async join(name) {
      const phone = await connect()
      await phone.act({ type: 'join', name })
      return phone
    },
  }
}

/** Seats a phone straight at the table, with no network between. */
export function seatPhone(session, name) {
  const phone = { phone: `key-of-${name}` }
  if (!session.host.room.on) session.do({ type: 'set-phones', on: true, address: null })
  session.do({ type: 'join', name }, phone).do({ type: 'approve-phone', phone: phone.phone })
  session.phones.push(phone)
  return phone
}

/** Lets a tablet in as the shared device of the first table that has none. */
export function connectSharedDevice(session) {
  const device = { phone: `key-of-table-${session.sharedDevices.length}` }
  if (!session.host.room.on) session.do({ type: 'set-phones', on: true, address: null })
  session.do('join-as-table', device).do({ type: 'approve-phone', phone: device.phone })
  session.sharedDevices.push(device)
  return device
}

export const REMOTE = { phone: 'key-of-remote' }

/** Pairs a phone as the remote: one with no seat, unless another is given. */
export function pairRemote(session, phone = REMOTE) {
  if (!session.host.room.on) session.do({ type: 'set-phones', on: true, address: null })
  session.do({ type: 'offer-remote', shown: true })
  session.do({ type: 'pair-remote', code: session.host.room.pairingCode }, phone)
  session.remote = phone
  return phone
}
