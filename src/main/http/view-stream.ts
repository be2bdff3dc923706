import type { Context } from 'hono'
import { streamSSE } from 'hono/streaming'
import { HEARTBEAT_MS } from '../../model/bridge'
import type { Listener } from '../runtime/audience'
import type { NodeEnv } from './app'

const MAX_BACKLOG_BYTES = 4 * 1024 * 1024

interface ViewSource {
  watch(listener: Listener<unknown>): () => void
}

/** Sends an audience's views as server-sent events until the page goes away. */
export function streamViews(context: Context<NodeEnv>, audience: ViewSource): Response {
  return streamSSE(context, async (stream) => {
    let backlog = 0

    async function send(data: string, event?: string): Promise<void> {
      // A page that has stopped reading is cut off, and gets the current view when it reconnects.
      if (backlog > MAX_BACKLOG_BYTES) return void context.env.outgoing.destroy()
      const size = Buffer.byteLength(data)
      backlog += size
      await stream.writeSSE({ data, event })
      backlog -= size
    }

    void stream.write('retry: 1000\n\n')
    const stop = audience.watch((_envelope, json) => void send(json))
    // Only on request, because a program may take every `data:` line for a view.
    const heartbeat = context.req.query('heartbeat')
      ? setInterval(() => void send('', 'ping'), HEARTBEAT_MS).unref()
      : undefined
    await new Promise<void>((resolve) => stream.onAbort(resolve))
    clearInterval(heartbeat)
    stop()
  })
}
