import { once } from 'node:events'
import { WebSocket } from 'ws'

const plain = { encode: (message) => message, decode: (frame) => frame.toString() }

export function closedTooSoon(awaited) {
  return Object.assign(new Error(`The socket closed before ${awaited}.`), { code: 'ECONNRESET' })
}

export async function openSocket(address, headers = {}) {
  const socket = new WebSocket(address.replace('http', 'ws'), { headers })
  // After it has opened, an error only ends it.
  socket.on('error', () => undefined)
  await once(socket, 'open')
  return socket
}

/** Does a page's part on an open socket, and resolves at its first view. `views` has each as it came. */
export function actAsPage(socket, codec = plain) {
  const replies = []
  const write = (message) => socket.send(codec.encode(message))
  const page = {
    socket,
    views: [],
    ended: false,
    get view() {
      return JSON.parse(page.views.at(-1)).view
    },
    /** A string is sent as it is. */
    send(message) {
      write(`command ${typeof message === 'string' ? message : JSON.stringify(message)}`)
      return new Promise((resolve) => replies.push(resolve))
    },
    close: () => socket.terminate(),
  }
  return new Promise((resolve, reject) => {
    socket.on('message', (frame) => {
      const message = codec.decode(frame).trimEnd()
      if (message === 'ping') write('pong ')
      else if (message.startsWith('reply')) replies.shift()(JSON.parse(message.slice(6)))
      else if (!message.includes('{"trace"')) page.views.push(message.slice(5))
      if (page.views.length > 0) resolve(page)
    })
    socket.on('close', () => {
      page.ended = true
      for (const answer of replies.splice(0)) answer({ ok: false, code: 'offline' })
      reject(closedTooSoon('its first view'))
    })
    write('pong ')
  })
}

export async function follow(address, headers) {
  return actAsPage(await openSocket(address, headers))
}

/** Connects for one thing, so that nothing is left open. */
export async function visit(address, use) {
  const page = await follow(address)
  try {
    return await use(page)
  } finally {
    page.close()
  }
}
