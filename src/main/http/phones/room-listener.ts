import { msg } from '@lingui/core/macro'
import { compress } from 'hono/compress'
import type { Network } from '../../../model/screens/host-view'
import { range, unique } from '../../../model/util/lists'
import { Problem } from '../../problem'
import type { Runtime } from '../../runtime/runtime'
import { createApp } from '../app'
import { WebServer } from '../server'
import { hostNameOf } from './adapters'
import { limitConnections, LIMITS } from './limits'
import { addRoomRoutes } from './room-routes'

const FIRST_PORT = 4748
const PORT_COUNT = 10

const TIMEOUTS = {
  headersTimeout: 10_000,
  requestTimeout: 15_000,
  connectionsCheckingInterval: 2000,
}

export interface RoomListener {
  url: string
  port: number
  /** Whether any device has ever connected. */
  wasUsed(): boolean
  close(): void
}

/** Ten ports, from the one that PARLOUR_PHONE_PORT names. */
function portsToTry(lastPort: number | null): number[] {
  const given = process.env.PARLOUR_PHONE_PORT || `${FIRST_PORT}`
  const first = Number(given)
  if (!/^\d+$/.test(given) || first < 1 || first + PORT_COUNT > 2 ** 16)
    throw new Problem(msg`PARLOUR_PHONE_PORT needs a whole number from 1 to 65526, not “${given}”.`)
  const ports = range(PORT_COUNT).map((index) => first + index)
  // The port used last is tried first, so that phones can reconnect after a restart.
  return unique([...ports.filter((port) => port === lastPort), ...ports])
}

export async function listenToRoom(
  runtime: Runtime,
  { address, lastPort }: { address: string; lastPort: number | null },
  onConnected: (connected: Network['connected']) => void,
): Promise<RoomListener> {
  let host = ''
  const app = createApp(() => [host], compress())
  addRoomRoutes(app, runtime, onConnected)
  const server = new WebServer(app, LIMITS.messageBytes, TIMEOUTS)
  limitConnections(server.http)
  let wasUsed = false
  server.http.once('connection', () => (wasUsed = true))
  let failure: unknown
  for (const port of portsToTry(lastPort)) {
    try {
      await server.listen(port, address)
      host = `${hostNameOf(address)}:${port}`
      return { url: `http://${host}`, port, wasUsed: () => wasUsed, close: () => server.close() }
    } catch (error) {
      failure = error
    }
  }
  throw failure
}
