import { msg } from '@lingui/core/macro'
import type { WebSocket } from 'ws'
import { z } from 'zod'
import { answerHello, claimedKey } from '../../../model/phones/encryption'
import { unique } from '../../../model/util/lists'
import type { Frame } from '../../../model/connection/socket'
import type { Runtime } from '../../runtime/runtime'
import { servePage, type App } from '../app'
import {
  acceptSocket,
  endWhenSilent,
  refusal,
  servePageSocket,
  servePlainSocket,
} from '../page-socket'
import { LIMITS, RateLimit } from './limits'

const TOO_MANY = msg`Too many messages. Wait a moment, and try again.`

const traceSchema = z.object({ command: z.object({ type: z.literal('trace') }) })

/** All that phones and TVs can reach. None of the console's routes is here. */
export function addRoomRoutes(
  app: App,
  runtime: Runtime,
  onConnected: (keys: string[]) => void,
): void {
  const phoneRate = new RateLimit(LIMITS.burst)
  const traceRate = new RateLimit(LIMITS.burst, LIMITS.tracesPerSecond)
  const addressRate = new RateLimit(LIMITS.burstPerAddress)
  const connected = new Map<WebSocket, string>()

  /** A known phone has an allowance of its own, which neither a flood nor a claim to its key from elsewhere uses up. */
  function isAllowed(address: string, key: string, ownRate = phoneRate): boolean {
    const { phones, remote } = runtime.state.night.room
    const isKnown = key === remote || phones.some((phone) => phone.key === key)
    return isKnown ? ownRate.take(`${address} ${key}`) : addressRate.take(address)
  }

  function serveTv(socket: WebSocket, address: string, table?: string): void {
    if (!addressRate.take(address)) return socket.terminate()
    servePlainSocket(socket, runtime, 'display', LIMITS.messageBytes, table)
  }

  async function servePhone(socket: WebSocket, address: string, hello: Frame): Promise<void> {
    const key = claimedKey(hello)
    if (!isAllowed(address, key)) return socket.terminate()
    const { answer, codec } = await answerHello(hello)
    socket.send(answer)
    servePageSocket(socket, codec, {
      watch(sendView) {
        connected.set(socket, key)
        onConnected(unique([...connected.values()]))
        const stop = runtime.channels.phones.watch(key, sendView)
        return () => {
          stop()
          connected.delete(socket)
          onConnected(unique([...connected.values()]))
        }
      },
      carryOut: (message) =>
        isAllowed(address, key, traceSchema.safeParse(message).success ? traceRate : phoneRate)
          ? runtime.send({ phone: key }, message)
          : refusal(TOO_MANY),
      maxCommandBytes: LIMITS.messageBytes,
    })
  }

  function greetPhone(socket: WebSocket, address: string): void {
    socket.once('message', (hello: Buffer<ArrayBuffer>) => {
      servePhone(socket, address, new Uint8Array(hello)).catch(() => socket.terminate())
    })
  }

  app.get('/', servePage('phone'))
  app.get('/tv', servePage('display'))
  for (const [page, serve] of Object.entries({ display: serveTv, phone: greetPhone })) {
    const route = acceptSocket((socket, { env, req }) => {
      endWhenSilent(socket)
      serve(socket, env.incoming.socket.remoteAddress ?? '', req.query('table'))
    })
    app.get(`/api/${page}/socket`, route)
  }
}
