import { upgradeWebSocket } from '@hono/node-server'
import { msg } from '@lingui/core/macro'
import type { Context, MiddlewareHandler } from 'hono'
import type { WebSocket } from 'ws'
import type { Page } from '../../model/connection/bridge'
import type { Reply } from '../../model/connection/commands'
import type { Text } from '../../model/text/message'
import {
  MAX_MISSED_PINGS,
  PING_MS,
  plainCodec,
  readMessage,
  writeMessage,
  type Codec,
  type Frame,
  type MessageKind,
} from '../../model/connection/socket'
import { logError } from '../error-log'
import { translator } from '../language'
import type { Runtime } from '../runtime/runtime'
import type { NodeEnv } from './app'
import { NOT_JSON, tooLarge } from './guards'

const MAX_BACKLOG_BYTES = 4 * 1024 * 1024

type SendView = (json: string, paddedBytes?: number) => void

export interface PageHandlers {
  /** Returns the way to stop. */
  watch(sendView: SendView): () => void
  carryOut(message: unknown): Reply
  maxCommandBytes: number
}

/** A route that hands over its WebSocket, once the guards before it have passed. */
export function acceptSocket(
  onOpen: (socket: WebSocket, context: Context<NodeEnv>) => void,
): MiddlewareHandler {
  return upgradeWebSocket((context) => ({
    onOpen: (_event, { raw }) => onOpen(raw as WebSocket, context),
  }))
}

/** A device that loses its network closes nothing, so only its silence shows that it has gone. */
export function endWhenSilent(socket: WebSocket): void {
  let missed = 0
  const timer = setInterval(() => {
    missed += 1
    if (missed > MAX_MISSED_PINGS) socket.terminate()
  }, PING_MS)
  socket.on('message', () => (missed = 0))
  socket.once('close', () => clearInterval(timer))
}

export function refusal(reason: Text): Reply {
  return { ok: false, code: 'malformed', reason: translator().text(reason) }
}

function replyTo(json: string, { carryOut, maxCommandBytes }: PageHandlers): Reply {
  if (Buffer.byteLength(json) > maxCommandBytes) return refusal(tooLarge(maxCommandBytes))
  let message: unknown
  try {
    message = JSON.parse(json)
  } catch {
    return refusal(NOT_JSON)
  }
  try {
    return carryOut(message)
  } catch (error) {
    console.error(error)
    logError('answering a command', error)
    return refusal(msg`Something went wrong inside Parlour.`)
  }
}

/** Sends a page its views and answers its commands, from its first message until it goes away. */
export function servePageSocket(socket: WebSocket, codec: Codec, page: PageHandlers): void {
  let hasStarted = false

  function send(kind: MessageKind, json?: string, paddedBytes?: number): void {
    // A page that has stopped reading is cut off, and gets the current view when it reconnects.
    if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate()
    else socket.send(writeMessage(codec, kind, json, paddedBytes))
  }

  function start(): void {
    hasStarted = true
    const pings = setInterval(() => send('ping'), PING_MS)
    socket.once('close', () => clearInterval(pings))
    const stopWatching = page.watch((json, paddedBytes) => send('view', json, paddedBytes))
    socket.once('close', stopWatching)
  }

  function read(frame: Frame): ReturnType<typeof readMessage> | null {
    try {
      return readMessage(codec, frame)
    } catch {
      return null
    }
  }

  socket.on('message', (frame: Buffer<ArrayBuffer>) => {
    const message = socket.readyState === socket.OPEN && read(frame)
    // It was altered, repeated or sent by someone else. The real page connects again.
    if (!message) return socket.terminate()
    if (!hasStarted) start()
    if (message.kind === 'command') send('reply', JSON.stringify(replyTo(message.json, page)))
  })
}

/**
 * For a page that is not encrypted: one on this computer, or the public display. A display that asks for a
 * `table`, counted from 1, follows that one.
 */
export function servePlainSocket(
  socket: WebSocket,
  runtime: Runtime,
  page: Page,
  maxCommandBytes: number,
  table?: string,
): void {
  const { channels } = runtime
  const channel = (page === 'display' && channels.followers[Number(table) - 1]) || channels[page]
  servePageSocket(socket, plainCodec, {
    watch: (sendView) => channel.watch(sendView),
    carryOut: (message) => runtime.send(page, message),
    maxCommandBytes,
  })
}
