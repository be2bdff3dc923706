import type { HttpBindings } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { msg } from '@lingui/core/macro'
import { Hono, type Context, type Handler, type MiddlewareHandler } from 'hono'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '../../model/connection/bridge'
import { logError } from '../error-log'
import { translator } from '../language'
import { pagesFolder } from '../paths'
import { HttpRefusal, requireHostAndOrigin } from './guards'

/** Gives each handler Node's own request and response, as `context.env`. */
export interface NodeEnv {
  Bindings: HttpBindings
}

export type App = Hono<NodeEnv>

const SECURITY_HEADERS = {
  'Content-Security-Policy': "frame-ancestors 'self'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  // Stricter than this, and browsers would send "Origin: null" with the page's own posts.
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
}

/** One plain file name, so that the console's page cannot be reached through the assets. */
const ASSET_ROUTE = '/assets/:file{[\\w-][\\w.-]*}'

const NOT_FOUND = new HttpRefusal(404, msg`There is nothing at this address.`)

function respondWithError(error: Error, context: Context): Response {
  if (!(error instanceof HttpRefusal)) {
    console.error(error)
    logError('answering a request', error)
  }
  const { status, reason } =
    error instanceof HttpRefusal
      ? error
      : new HttpRefusal(500, msg`Something went wrong inside Parlour.`)
  return context.body(translator().text(reason), status, {
    'Content-Type': 'text/plain; charset=utf-8',
    // A refused request may have a large body that is still unread.
    Connection: 'close',
  })
}

const commonHeaders: MiddlewareHandler = async (context, next) => {
  await next()
  const { headers, ok } = context.res
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) headers.set(name, value)
  // An asset's name changes with its content. Anything else may hold a secret.
  const isAsset = ok && context.req.path.startsWith('/assets/')
  headers.set('Cache-Control', isAsset ? 'max-age=31536000, immutable' : 'no-store')
}

/** Hono answers HEAD by running the GET route, which could start an export. */
const refuseHead: MiddlewareHandler = (context, next) => {
  if (context.req.method === 'HEAD') throw NOT_FOUND
  return next()
}

/**
 * What both servers start from: the guards, the headers, the assets and the error replies.
 * `hosts` gives the values of the Host header to answer to, which depend on the port that opens.
 */
export function createApp(hosts: () => string[], ...middleware: MiddlewareHandler[]): App {
  const app = new Hono<NodeEnv>()
  app.use(commonHeaders, requireHostAndOrigin(hosts), refuseHead, ...middleware)
  app.get(ASSET_ROUTE, serveStatic({ root: pagesFolder }))
  app.notFound((context) => respondWithError(NOT_FOUND, context))
  app.onError(respondWithError)
  return app
}

/** Safari 15 does not count a WebSocket as `'self'`, so the page's policy is told the address. */
export function servePage(page: Page | 'phone'): Handler {
  return async (context) => {
    const html = await readFile(join(pagesFolder, `${page}.html`), 'utf8')
    const { host } = new URL(context.req.url)
    return context.html(html.replace('connect-src', `connect-src ws://${host}`))
  }
}
