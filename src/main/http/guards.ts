import { msg } from '@lingui/core/macro'
import type { Context, MiddlewareHandler } from 'hono'
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto'
import { HttpRefusal } from './refusal'

export function newToken(): string {
  return randomBytes(24).toString('base64url')
}

function tokenOf(context: Context): string {
  return context.req.query('token') ?? ''
}

function digestOf(token: string): Buffer {
  return createHash('sha256').update(token).digest()
}

export function requireToken(token: string): MiddlewareHandler {
  return (context, next) => {
    if (timingSafeEqual(digestOf(tokenOf(context)), digestOf(token))) return next()
    throw new HttpRefusal(
      403,
      msg`This link is not valid. Use the Console link that Parlour printed when it started.`,
    )
  }
}

/** The Host check stops DNS rebinding, and the Origin check stops another site's page. */
export function requireHostAndOrigin(hosts: () => string[]): MiddlewareHandler {
  return ({ req }, next) => {
    const host = req.header('Host') ?? ''
    if (!hosts().includes(host.toLowerCase())) {
      throw new HttpRefusal(403, msg`Parlour does not answer to that host name.`)
    }
    const origin = req.header('Origin')
    // Browsers leave Origin out of a page's own GET requests.
    const isPlainGet = req.method === 'GET' && origin === undefined
    if (!isPlainGet && origin !== `http://${host}`) {
      throw new HttpRefusal(403, msg`That request did not come from one of Parlour’s own pages.`)
    }
    return next()
  }
}
