import type { HttpBindings } from '@hono/node-server'
import { Hono, type MiddlewareHandler } from 'hono'

import { requireHostAndOrigin } from './guards'
import { notFound, respondWithError } from './refusal'
import { ASSET_ROUTE, serveAssets } from './static-files'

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
  if (context.req.method === 'HEAD') throw notFound()
  return next()
}

/**
 * What both servers start from: the guards, the headers, the assets and the error replies.
 * `hosts` gives the values of the Host header to answer to, which depend on the port that opens.
 */
export function createApp(
  pagesFolder: string,
  hosts: () => string[],
  ...middleware: MiddlewareHandler[]
): App {
  const app = new Hono<NodeEnv>()
  app.use(commonHeaders, requireHostAndOrigin(hosts), refuseHead, ...middleware)
  app.get(ASSET_ROUTE, serveAssets(pagesFolder))
  app.notFound((context) => respondWithError(notFound(), context))
  app.onError(respondWithError)
  return app
}
