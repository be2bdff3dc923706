import { serveStatic } from '@hono/node-server/serve-static'
import type { Handler, MiddlewareHandler } from 'hono'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '../../model/connection/bridge'

/** One plain file name, so that the console's page cannot be reached through the assets. */
export const ASSET_ROUTE = '/assets/:file{[\\w-][\\w.-]*}'

export function serveAssets(pagesFolder: string): MiddlewareHandler {
  return serveStatic({ root: pagesFolder })
}

/** Safari 15 does not count a WebSocket as `'self'`, so the page's policy is told the address. */
export function servePage(pagesFolder: string, page: Page | 'phone'): Handler {
  return async (context) => {
    const html = await readFile(join(pagesFolder, `${page}.html`), 'utf8')
    const { host } = new URL(context.req.url)
    return context.html(html.replace('connect-src', `connect-src ws://${host}`))
  }
}
