import { msg } from '@lingui/core/macro'
import { Hono, type Context, type MiddlewareHandler } from 'hono'
import { hasFormerSeat } from '../../../night/devices/phones'
import type { Runtime } from '../../runtime/runtime'
import type { App, NodeEnv } from '../app'
import { limitBody, readJsonBody } from '../body'
import { digestOf, newToken, tokenOf } from '../guards'
import { HttpRefusal } from '../refusal'
import { servePage } from '../static-files'
import { streamViews } from '../view-stream'
import { LIMITS, RateLimit } from './limits'
import { PhoneStreams } from './phone-streams'

const TOKEN_LENGTH = newToken().length

/** The night stores a digest of each phone's token, and never the token itself. */
function phoneKeyOf(context: Context): string {
  return digestOf(tokenOf(context)).toString('hex')
}

/** A phone that has not joined yet is unknown, so only the token's form can be checked. */
const requireWellFormedToken: MiddlewareHandler = (context, next) => {
  if (tokenOf(context).length === TOKEN_LENGTH) return next()
  throw new HttpRefusal(403, msg`This phone has no seat.`)
}

/** All that phones and TVs can reach. None of the console's routes is here. */
export function roomRoutes(
  runtime: Runtime,
  pagesFolder: string,
  onConnected: (keys: string[]) => void,
): App {
  const app = new Hono<NodeEnv>()
  const phoneRate = new RateLimit(LIMITS.burst)
  const addressRate = new RateLimit(LIMITS.burstPerAddress)
  const streams = new PhoneStreams(onConnected)

  function isKnown(key: string): boolean {
    const { phones, remote } = runtime.state.night.room
    return key === remote || phones.some((phone) => phone.key === key)
  }

  /** A known phone has an allowance of its own, so a flood from elsewhere cannot use it up. */
  const limitRate: MiddlewareHandler<NodeEnv> = (context, next) => {
    const key = phoneKeyOf(context)
    if (isKnown(key)) phoneRate.take(key)
    else addressRate.take(context.env.incoming.socket.remoteAddress ?? '')
    return next()
  }

  app.get('/', servePage(pagesFolder, 'phone'))
  app.get('/tv', servePage(pagesFolder, 'display'))
  app.get('/api/display/views', limitRate, (context) =>
    streamViews(context, runtime.audiences.display),
  )

  app.post('/api/phone/token', limitRate, (context) => {
    // A phone that has had a slip of this deal keeps its token, so that it is known under a new name.
    const isKept = hasFormerSeat(runtime.state.night, phoneKeyOf(context))
    return context.text(isKept ? tokenOf(context) : newToken())
  })

  app.get('/api/phone/views', limitRate, (context) => {
    const key = phoneKeyOf(context)
    if (isKnown(key)) streams.add(key, context.env.outgoing)
    return streamViews(context, {
      watch: (listener) => runtime.audiences.watchPhone(key, listener),
    })
  })

  app.post(
    '/api/phone/send',
    limitRate,
    requireWellFormedToken,
    limitBody(LIMITS.messageBytes),
    async (context) => {
      const message = await readJsonBody(context)
      return context.json(runtime.send({ phone: phoneKeyOf(context) }, message))
    },
  )
  return app
}
