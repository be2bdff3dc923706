import { Hono, type MiddlewareHandler } from 'hono'
import type { Page } from '../../model/connection/bridge'
import { MAX_LIST_BYTES } from '../../model/packs/pack-preview'

import type { Parlour } from '../start'
import type { App, NodeEnv } from './app'
import { limitBody, readJsonBody } from './body'
import { sendExport, sendPrintable, sendSlips } from './documents'
import { requireToken } from './guards'
import { acceptSocket, servePlainSocket } from './page-socket'
import { servePage } from './static-files'

export const MAX_COMMAND_BYTES = 256 * 1024
/** Room for the largest word pack. */
const MAX_QUESTION_BYTES = 2 * MAX_LIST_BYTES

const anyone: MiddlewareHandler = (_context, next) => next()

export function browserRoutes(
  parlour: Parlour,
  pagesFolder: string,
  tokens: { console: string; slip: string },
): App {
  const { runtime, archive } = parlour
  const app = new Hono<NodeEnv>()
  const consoleOnly = requireToken(tokens.console)

  /** A page, its views and its commands. The route, never the message, says who is sending. */
  function addPage(page: Page, guard: MiddlewareHandler): void {
    app.get(`/${page}`, guard, servePage(pagesFolder, page))
    app.get(
      `/api/${page}/socket`,
      guard,
      acceptSocket((socket) => servePlainSocket(socket, runtime, page, MAX_COMMAND_BYTES)),
    )
  }

  app.get('/', (context) => context.redirect('/display'))
  addPage('display', anyone)
  addPage('slip', requireToken(tokens.slip))
  addPage('console', consoleOnly)

  app.post('/api/console/ask', consoleOnly, limitBody(MAX_QUESTION_BYTES), async (context) =>
    context.json(await archive.ask(await readJsonBody(context))),
  )
  app.get('/api/console/slip', consoleOnly, (context) =>
    context.redirect(`/slip?token=${tokens.slip}`),
  )
  app.get('/api/console/export', consoleOnly, (context) => sendExport(context, parlour))
  app.get('/api/console/printable', consoleOnly, (context) => sendPrintable(context, parlour))
  app.get('/api/console/slips', consoleOnly, (context) => sendSlips(context, parlour))
  return app
}
