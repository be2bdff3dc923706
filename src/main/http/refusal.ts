import { msg } from '@lingui/core/macro'
import type { Context } from 'hono'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import type { Text } from '../../model/text/message'
import { translator } from '../language'
import { logError } from '../error-log'

/** Ends a request with a status and a reason that a person can read. */
export class HttpRefusal extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    readonly reason: Text,
  ) {
    super(`Refused with status ${status}`)
  }
}

export function notFound(): HttpRefusal {
  return new HttpRefusal(404, msg`There is nothing at this address.`)
}

export function respondWithError(error: Error, context: Context): Response {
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
