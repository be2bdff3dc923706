import { follow, post } from './http'

/** Reaches the room's listener on loopback, under its name. */
export function roomClient(url) {
  const { host, port } = new URL(url)
  const at = (path) => `http://127.0.0.1:${port}${path}`
  const headers = { Host: host, Origin: url }
  const send = (token, message) => post(at(`/api/phone/send?token=${token}`), message, headers)
  return {
    at,
    headers,
    send,
    watch: (path) => follow(at(path), { Host: host }),
    async join(name) {
      const token = (await post(at('/api/phone/token'), '', headers)).text
      await send(token, { opening: 0, command: { type: 'join', name } })
      const stream = await follow(at(`/api/phone/views?token=${token}`), { Host: host })
      const act = async (command, opening = stream.view.task?.opening ?? 0) =>
        JSON.parse((await send(token, { opening, command })).text)
      return { name, token, stream, act }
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

export const REMOTE = { phone: 'key-of-remote' }

/** Pairs a phone as the remote: one with no seat, unless another is given. */
export function pairRemote(session, phone = REMOTE) {
  if (!session.host.room.on) session.do({ type: 'set-phones', on: true, address: null })
  session.do({ type: 'offer-remote', shown: true })
  session.do({ type: 'pair-remote', code: session.host.room.pairingCode }, phone)
  session.remote = phone
  return phone
}
