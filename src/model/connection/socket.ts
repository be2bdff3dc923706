// A page in a browser and Parlour talk over one WebSocket. Each message is a kind, a space and its JSON.

/**
 * Parlour sends `view`, `reply` and `ping`, and the page sends `command` and `pong`.
 * Each command gets one reply, in order.
 */
export type MessageKind = 'view' | 'reply' | 'ping' | 'command' | 'pong'

export const PING_MS = 2000

/** Either end gives up on a connection that has been silent for more than this many pings. */
export const MAX_MISSED_PINGS = 3

export type Frame = string | Uint8Array<ArrayBuffer>

/** How messages are put on the wire: as they are, or encrypted. */
export interface Codec {
  /** An encrypted message is padded to a multiple of `blockBytes`. */
  encode(message: string, blockBytes: number): Frame
  /** Throws if the frame is not the next one that the other end sent. */
  decode(frame: Frame): string
}

export const plainCodec: Codec = {
  encode: (message) => message,
  decode: (frame) => (typeof frame === 'string' ? frame : new TextDecoder().decode(frame)),
}

/** One block holds any answer that the rules accept, or any refusal, so that all have one length. */
const BLOCK_BYTES = { view: 1024, reply: 1024, command: 1024, ping: 8, pong: 8 }

export function writeMessage(
  codec: Codec,
  kind: MessageKind,
  json = '',
  blockBytes = BLOCK_BYTES[kind],
): Frame {
  return codec.encode(`${kind} ${json}`, blockBytes)
}

export function readMessage(codec: Codec, frame: Frame): { kind: string; json: string } {
  const message = codec.decode(frame)
  const [kind = ''] = message.split(' ', 1)
  return { kind, json: message.slice(kind.length).trim() }
}
