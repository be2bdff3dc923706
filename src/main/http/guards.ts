import { msg } from '@lingui/core/macro'
import type { Context, MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto'
import type { Message, Text } from '../../model/text/message'

// What a request must pass before it is answered.

/** Ends a request with a status and a reason that a person can read. */
export class HttpRefusal extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    readonly reason: Text,
  ) {
    super(`Refused with status ${status}`)
  }
}

export function newToken(): string {
  return randomBytes(24).toString('base64url')
}

function digestOf(token: string): Buffer {
  return createHash('sha256').update(token).digest()
}

export function requireToken(token: string): MiddlewareHandler {
  return (context, next) => {
    const given = context.req.query('token') ?? ''
    if (timingSafeEqual(digestOf(given), digestOf(token))) return next()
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

export const NOT_JSON = msg`That message is not valid JSON.`

export function tooLarge(limit: number): Message {
  return msg`That message is too large: the limit is ${limit} bytes.`
}

/** `limit` is in bytes. */
export function limitBody(limit: number): MiddlewareHandler {
  return bodyLimit({
    maxSize: limit,
    onError() {
      throw new HttpRefusal(413, tooLarge(limit))
    },
  })
}

/** For a route that is behind `limitBody`. */
export function readJsonBody(context: Context): Promise<unknown> {
  return context.req.json<unknown>().catch(() => {
    throw new HttpRefusal(400, NOT_JSON)
  })
}
