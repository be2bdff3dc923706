import type { MiddlewareHandler } from 'hono'
import { english } from '../../locales'
import type { Page } from '../../model/connection/bridge'
import { MAX_LIST_BYTES } from '../../model/packs/lists'
import { errorCause, errorCode, Problem } from '../problem'
import type { Parlour } from '../start'
import { createApp, servePage, type App } from './app'
import { sendExport, sendPrintable, sendSlips } from './documents'
import { limitBody, newToken, readJsonBody, requireToken } from './guards'
import { acceptSocket, servePlainSocket } from './page-socket'
import { WebServer } from './server'

const LOOPBACK = '127.0.0.1'
const DEFAULT_PORT = 4747

const MAX_COMMAND_BYTES = 256 * 1024
/** Room for the largest word pack. */
const MAX_QUESTION_BYTES = 2 * MAX_LIST_BYTES

const anyone: MiddlewareHandler = (_context, next) => next()

function addRoutes(app: App, parlour: Parlour, consoleToken: string): void {
  const { runtime, archive } = parlour
  const slipToken = newToken()
  const consoleOnly = requireToken(consoleToken)

  /** A page, its views and its commands. The route, never the message, says who is sending. */
  function addPage(page: Page, guard: MiddlewareHandler): void {
    app.get(`/${page}`, guard, servePage(page))
    const connect = acceptSocket((socket, { req }) =>
      servePlainSocket(socket, runtime, page, MAX_COMMAND_BYTES, req.query('table')),
    )
    app.get(`/api/${page}/socket`, guard, connect)
  }

  app.get('/', (context) => context.redirect('/display'))
  addPage('display', anyone)
  addPage('slip', requireToken(slipToken))
  addPage('console', consoleOnly)

  app.post('/api/console/ask', consoleOnly, limitBody(MAX_QUESTION_BYTES), async (context) =>
    context.json(await archive.ask(await readJsonBody(context))),
  )
  app.get('/api/console/slip', consoleOnly, (context) =>
    context.redirect(`/slip?token=${slipToken}`),
  )
  app.get('/api/console/export', consoleOnly, (context) => sendExport(context, parlour))
  app.get('/api/console/printable', consoleOnly, (context) => sendPrintable(context, parlour))
  app.get('/api/console/slips', consoleOnly, (context) => sendSlips(context, parlour))
}

interface BrowserServer {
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
  requestedPort?: number,
): Promise<BrowserServer> {
  const token = newToken()
  let port = requestedPort ?? DEFAULT_PORT
  // Through URL, which leaves out port 80 as a browser does.
  const hosts = (): string[] =>
    [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host)
  const app = createApp(hosts)
  addRoutes(app, parlour, token)
  const server = new WebServer(app, MAX_COMMAND_BYTES)
  try {
    port = await server.listen(port, LOOPBACK)
  } catch (error) {
    if (requestedPort !== undefined) throw portProblem(port, error)
    port = await server.listen(0, LOOPBACK)
  }
  const origin = `http://${LOOPBACK}:${port}`
  return {
    consoleUrl: `${origin}/console?token=${token}`,
    displayUrl: `${origin}/display`,
    close: () => server.close(),
  }
}
