import { createAdaptorServer } from '@hono/node-server'
import { once } from 'node:events'
import type { Server, ServerOptions } from 'node:http'
import type { AddressInfo } from 'node:net'
import { WebSocketServer } from 'ws'
import type { App } from './app'

/** A message that is somewhat too large is refused with the reason. One this much too large ends its connection. */
const OVERSIZE = 16

/** Serves an app's routes and its WebSockets. */
export class WebServer {
  readonly http: Server
  private readonly sockets: WebSocketServer

  constructor(app: App, maxCommandBytes: number, serverOptions: ServerOptions = {}) {
    this.sockets = new WebSocketServer({ noServer: true, maxPayload: OVERSIZE * maxCommandBytes })
    const websocket = { server: this.sockets }
    this.http = createAdaptorServer({ fetch: app.fetch, serverOptions, websocket }) as Server
  }

  /** Resolves with the port that was opened. */
  async listen(port: number, host: string): Promise<number> {
    await once(this.http.listen(port, host), 'listening')
    return (this.http.address() as AddressInfo).port
  }

  close(): void {
    this.http.close()
    this.http.closeAllConnections()
    for (const socket of this.sockets.clients) socket.terminate()
  }
}
