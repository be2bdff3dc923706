import { msg } from '@lingui/core/macro'
import type { Context, MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import type { Message } from '../../model/text/message'
import { HttpRefusal } from './refusal'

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
