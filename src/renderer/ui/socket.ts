import { until, useIntervalFn } from '@vueuse/core'
import ReconnectingWebSocket from 'partysocket/ws'
import { shallowRef, type Ref } from 'vue'

import type { CommandMessage, Reply } from '../../model/connection/commands'
import type { Handshake } from '../../model/phones/encryption'
import {
  MAX_MISSED_PINGS,
  PING_MS,
  plainCodec,
  readMessage,
  writeMessage,
  type Codec,
  type Frame,
} from '../../model/connection/socket'
import { i18n } from './i18n'

const RETRY_MS = 400
const CONNECT_TIMEOUT_MS = 3000
const SILENCE_MS = MAX_MISSED_PINGS * PING_MS
const SILENCE_CHECK_MS = 500

export function offlineReason(): string {
  return i18n.t('Parlour is not answering, so that was not sent.')
}

/** Rejects unless Parlour answers a plain request in time. */
async function reachParlour(request: AbortController): Promise<void> {
  const timer = setTimeout(() => request.abort(), CONNECT_TIMEOUT_MS)
  await fetch(location.href, { signal: request.signal }).finally(() => clearTimeout(timer))
}

/** A page's one connection to Parlour, which reopens by itself. With `startHandshake`, it is encrypted. */
export class PageSocket {
  private readonly socket: ReconnectingWebSocket
  /** Null until the connection is ready for messages. */
  private readonly codec = shallowRef<Codec | null>(null)
  private handshake: Handshake | undefined
  private probe: AbortController | undefined
  private readonly awaitingReply: ((reply: Reply) => void)[] = []
  private onView: ((json: string) => void) | undefined
  /** By the wall clock, which unlike timers runs on while a device sleeps. */
  private heardAt = Date.now()

  constructor(
    private readonly path: string,
    private readonly online: Ref<boolean>,
    private readonly startHandshake?: () => Handshake,
  ) {
    this.socket = new ReconnectingWebSocket(() => this.address(), [], {
      startClosed: true,
      minReconnectionDelay: RETRY_MS,
      maxReconnectionDelay: RETRY_MS,
      connectionTimeout: CONNECT_TIMEOUT_MS,
      maxEnqueuedMessages: 0,
    })
    this.socket.binaryType = 'arraybuffer'
    this.socket.onopen = () => this.greet()
    this.socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) =>
      void this.receive(typeof data === 'string' ? data : new Uint8Array(data))
    this.socket.onclose = () => this.forgetConnection()
    useIntervalFn(() => this.replaceIfSilent(), SILENCE_CHECK_MS)
  }

  readonly watch = (listener: (json: string) => void): void => {
    this.onView = listener
    this.open()
  }

  readonly send = async (message: CommandMessage): Promise<Reply> => {
    // A tap on a phone that has only just woken waits for the connection.
    if (this.online.value && !this.codec.value)
      await until(this.codec).not.toBeNull({ timeout: CONNECT_TIMEOUT_MS })
    const codec = this.codec.value
    if (!codec) return { ok: false, code: 'offline', reason: offlineReason() }
    this.socket.send(writeMessage(codec, 'command', JSON.stringify(message)))
    return new Promise((resolve) => this.awaitingReply.push(resolve))
  }

  open(): void {
    this.forgetConnection()
    // A request that was made while the Wi-Fi was off would hold up this attempt.
    this.probe?.abort()
    this.socket.reconnect()
  }

  close(): void {
    this.socket.close()
  }

  private async address(): Promise<string> {
    if (this.socket.retryCount > 0) {
      this.online.value = false
      // After each WebSocket that fails, a browser delays the next for longer: Firefox by up to a minute.
      await reachParlour((this.probe = new AbortController()))
    }
    return `ws://${location.host}${this.path}`
  }

  private greet(): void {
    this.heardAt = Date.now()
    this.handshake = this.startHandshake?.()
    if (this.handshake) this.socket.send(this.handshake.hello)
    else this.begin(plainCodec)
  }

  /** Parlour sends no view until it has had a message. */
  private begin(codec: Codec): void {
    this.socket.send(writeMessage(codec, 'pong'))
    this.codec.value = codec
  }

  private async receive(frame: Frame): Promise<void> {
    this.heardAt = Date.now()
    const { handshake } = this
    try {
      if (this.codec.value) return this.handle(this.codec.value, frame)
      const codec = await handshake?.finish(frame)
      if (codec && handshake === this.handshake) this.begin(codec)
    } catch {
      // It was altered on the way, so nothing more on this connection can be read.
      this.open()
    }
  }

  private handle(codec: Codec, frame: Frame): void {
    const { kind, json } = readMessage(codec, frame)
    this.online.value = true
    if (kind === 'view') this.onView?.(json)
    else if (kind === 'reply') this.awaitingReply.shift()?.(JSON.parse(json) as Reply)
    else this.socket.send(writeMessage(codec, 'pong'))
  }

  private forgetConnection(): void {
    this.codec.value = null
    this.handshake = undefined
    for (const resolve of this.awaitingReply.splice(0)) {
      const reason = i18n.t('The connection broke, so that may not have arrived.')
      resolve({ ok: false, code: 'offline', reason })
    }
  }

  /** A connection can die with no error, and then only its silence shows it. */
  private replaceIfSilent(): void {
    if (this.socket.readyState !== WebSocket.OPEN || Date.now() - this.heardAt < SILENCE_MS) return
    this.online.value = false
    this.open()
  }
}
