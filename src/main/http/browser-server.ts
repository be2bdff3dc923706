import { english } from '../../locales'
import { errorCause, errorCode, Problem } from '../problem'
import type { Parlour } from '../start'
import { createApp } from './app'
import { browserRoutes, MAX_COMMAND_BYTES } from './browser-routes'
import { newToken } from './guards'
import { WebServer } from './server'

const LOOPBACK = '127.0.0.1'
const DEFAULT_PORT = 4747

export interface BrowserServer {
  consoleUrl: string
  displayUrl: string
  close(): void
}

/** In English, because only the command line shows it. */
function portProblem(port: number, error: unknown): Problem {
  const cause =
    errorCode(error) === 'EADDRINUSE'
      ? 'Another program is using it.'
      : english.text(errorCause(error))
  return new Problem(`Port ${port} cannot be opened. ${cause} Choose another with --port.`)
}

/** Serves the three pages to this computer alone. Without a port, takes any that is free. */
export async function serveBrowser(
  parlour: Parlour,
  pagesFolder: string,
  requestedPort?: number,
): Promise<BrowserServer> {
  const tokens = { console: newToken(), slip: newToken() }
  let port = requestedPort ?? DEFAULT_PORT
  // Through URL, which leaves out port 80 as a browser does.
  const hosts = (): string[] =>
    [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host)
  const routes = browserRoutes(parlour, pagesFolder, tokens)
  const server = new WebServer(createApp(pagesFolder, hosts).route('/', routes), MAX_COMMAND_BYTES)
  try {
    port = await server.listen(port, LOOPBACK)
  } catch (error) {
    if (requestedPort !== undefined) throw portProblem(port, error)
    port = await server.listen(0, LOOPBACK)
  }
  const origin = `http://${LOOPBACK}:${port}`
  return {
    consoleUrl: `${origin}/console?token=${tokens.console}`,
    displayUrl: `${origin}/display`,
    close: () => server.close(),
  }
}
