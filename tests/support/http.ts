import { request } from 'node:http'
import { closedTooSoon, visit } from './socket'

/** A plain request, because fetch will not let a test choose the Host header. */
export function call(address, { method = 'GET', headers = {}, body } = {}) {
  return new Promise((resolve, reject) => {
    const outgoing = request(address, { method, headers, agent: false }, async (response) => {
      const chunks = await response.toArray().catch(reject)
      if (chunks)
        resolve({
          status: response.statusCode,
          headers: response.headers,
          text: Buffer.concat(chunks).toString(),
        })
    })
    outgoing.on('error', reject).end(body)
  })
}

export function post(address, message, headers = {}) {
  const body = typeof message === 'string' ? message : JSON.stringify(message)
  return call(address, {
    method: 'POST',
    body,
    headers: { Origin: new URL(address).origin, ...headers },
  })
}

export const apiOf = (parlour, name) =>
  parlour.consoleUrl.replace('/console', `/api/console/${name}`)

export const currentView = (address) => visit(address, (page) => page.view)

/** Hosts as the console and the slip page would. */
export async function remoteHost(parlour) {
  const slipPage = (await call(apiOf(parlour, 'slip'))).headers.location
  const slipApi = (name) => parlour.origin + slipPage.replace('/slip', `/api/slip/${name}`)
  const view = () => currentView(apiOf(parlour, 'socket'))
  async function send(command, from = 'console', stepVersion) {
    const message = {
      stepVersion: stepVersion ?? (await view()).stepVersion,
      command: typeof command === 'string' ? { type: command } : command,
    }
    const address = from === 'slip' ? slipApi('socket') : apiOf(parlour, 'socket')
    const reply = await visit(address, (page) => page.send(message))
    if (reply.code === 'offline') throw closedTooSoon('its reply')
    return reply
  }
  async function ask(topic, asked = {}) {
    const reply = JSON.parse((await post(apiOf(parlour, 'ask'), { topic, asked })).text)
    if (!reply.ok) throw new Error(reply.reason)
    return reply.value
  }
  return { view, send, ask, slipApi, slip: () => currentView(slipApi('socket')) }
}
