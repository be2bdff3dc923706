import { expect } from 'vitest'
import { RoomServer } from '../../src/main/http/phones/room-server'
import { roomClient } from './phones'
import { setUp } from './session'

const servers = []

export const soon = (read) => expect.poll(read, { interval: 5, timeout: 10_000 })

export function serveRoom(session, listAdapters) {
  servers.push(new RoomServer(session.runtime, listAdapters))
}

export function closeRooms() {
  for (const server of servers.splice(0)) server.close()
}

/** A session whose phones come through the real listener. */
export async function openRoom(game = 'word-imposter', { listAdapters, ...settings } = {}) {
  const session = setUp(game, { players: 4, ...settings })
  serveRoom(session, listAdapters)
  session.do({ type: 'set-phones', on: true, address: null })
  await soon(() => session.runtime.app.network.url).toBeTruthy()
  const { url } = session.runtime.app.network
  const client = roomClient(url)
  async function seat(name, through = client) {
    const phone = await through.join(name)
    session.do({ type: 'approve-phone', phone: phone.key })
    await soon(() => phone.view.kind).toBe('seated')
    return phone
  }
  return { session, url, client, seat }
}
