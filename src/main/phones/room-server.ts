import { createServer, type Server } from 'node:http'
import type { Network } from '../../protocol/host-view'
import { range } from '../../rules/lists'
import { causeOf } from '../problem'
import type { Table } from '../table/table'
import { listen, shutDown } from '../web/http'
import { router } from '../web/router'
import { findAdapters, hostNameOf } from './adapters'
import { limitConnections } from './limits'
import { roomRoutes } from './room-routes'

/** The first that is free, so that after a restart phones find Parlour where they left it. */
const PORTS = range(10).map((index) => 4748 + index)
const RECHECK_MS = 5000
const NO_NETWORK =
  'This computer is on no network. Join the Wi-Fi that the phones use, or a phone’s hotspot.'

/** The listener for phones and TVs. It is open only while the night has phones switched on. */
export class RoomServer {
  private server: Server | null = null
  private wanted = ''
  private work: Promise<void> = Promise.resolve()
  private readonly recheck: NodeJS.Timeout

  constructor(
    private readonly table: Table,
    private readonly pagesFolder: string,
  ) {
    table.observe(() => this.follow(false))
    // The laptop may join a network, or be given another address, at any time.
    this.recheck = setInterval(() => this.follow(true), RECHECK_MS)
    this.follow(true)
  }

  close(): void {
    clearInterval(this.recheck)
    this.stop()
  }

  private follow(recheck: boolean): void {
    const { on, address } = this.table.state.night.room
    const wanted = `${on} ${address}`
    if (wanted === this.wanted && !(recheck && on)) return
    this.wanted = wanted
    this.work = this.work.then(() => this.settle())
  }

  private report(changes: Partial<Network>): void {
    this.table.setNetwork({ ...this.table.library.network, ...changes })
  }

  private stop(): void {
    if (this.server) shutDown(this.server)
    this.server = null
  }

  private async settle(): Promise<void> {
    const { on, address: chosen } = this.table.state.night.room
    const adapters = on ? findAdapters() : []
    const inUse = this.table.library.network.address
    const preferred = [chosen, inUse].map((id) => adapters.find(({ address }) => address === id))
    const address = [...preferred, adapters[0]].find(Boolean)?.address ?? null
    if (this.server && address === inUse) return this.report({ adapters })
    this.stop()
    if (address === null)
      return this.report({ adapters, address, url: null, problem: on ? NO_NETWORK : null })
    try {
      this.report({ adapters, address, url: await this.open(address), problem: null })
    } catch (error) {
      this.report({
        adapters,
        address,
        url: null,
        problem: `Phones cannot be served: ${causeOf(error)}.`,
      })
    }
  }

  private async open(address: string): Promise<string> {
    let host = ''
    const routes = roomRoutes(this.table, this.pagesFolder, (connected) =>
      this.report({ connected }),
    )
    const timeouts = {
      headersTimeout: 10_000,
      requestTimeout: 15_000,
      connectionsCheckingInterval: 2000,
    }
    const server = createServer(
      timeouts,
      router({ routes, pagesFolder: this.pagesFolder, hosts: () => [host] }),
    )
    limitConnections(server)
    let failure: unknown
    for (const port of PORTS) {
      try {
        await listen(server, port, address)
        this.server = server
        host = `${hostNameOf(address)}:${port}`
        return `http://${host}`
      } catch (error) {
        failure = error
      }
    }
    throw failure
  }
}
