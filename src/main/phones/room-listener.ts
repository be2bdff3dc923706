import { createServer } from 'node:http'
import type { Network } from '../../protocol/host-view'
import { range } from '../../rules/lists'
import type { Table } from '../table/table'
import { listen, shutDown } from '../web/http'
import { router } from '../web/router'
import { hostNameOf } from './adapters'
import { limitConnections } from './limits'
import { roomRoutes } from './room-routes'

/** The first that is free, so that after a restart phones find Parlour where they left it. */
const PORTS = range(10).map((index) => 4748 + index)
const TIMEOUTS = {
  headersTimeout: 10_000,
  requestTimeout: 15_000,
  connectionsCheckingInterval: 2000,
}

export interface RoomListener {
  url: string
  close(): void
}

export async function listenToRoom(
  table: Table,
  pagesFolder: string,
  address: string,
  onConnected: (connected: Network['connected']) => void,
): Promise<RoomListener> {
  let host = ''
  const routes = roomRoutes(table, pagesFolder, onConnected)
  const server = createServer(TIMEOUTS, router({ routes, pagesFolder, hosts: () => [host] }))
  limitConnections(server)
  let failure: unknown
  for (const port of PORTS) {
    try {
      await listen(server, port, address)
      host = `${hostNameOf(address)}:${port}`
      return { url: `http://${host}`, close: () => shutDown(server) }
    } catch (error) {
      failure = error
    }
  }
  throw failure
}
