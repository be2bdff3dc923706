import { chacha20poly1305 } from '@noble/ciphers/chacha.js'
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import { KDF_HKDF_SHA256, KEM_DHKEM_X25519_HKDF_SHA256 } from '@panva/hpke-noble'
import { AEAD_EXPORT_ONLY, CipherSuite, type RecipientContext } from 'hpke'
import type { Codec, Frame } from '../connection/socket'

// A phone's connection, by HPKE (RFC 9180) in base mode, with a key exported for each direction (section 9.8).
//
// 1. The phone sends its public key and a random challenge.
// 2. Parlour encapsulates a fresh secret to that key, with all of the first message as HPKE's `info`.
// 3. The phone sends its first encrypted message, which proves that it has the private key.
//
// Each end adds fresh randomness, so no message of one connection is accepted in another.

const suite = new CipherSuite(KEM_DHKEM_X25519_HKDF_SHA256, KDF_HKDF_SHA256, AEAD_EXPORT_ONLY)

const KEY_BYTES = 32
const CHALLENGE_BYTES = 16
const NONCE_BYTES = 12
const SPACE = 0x20

type Direction = 'to-phone' | 'from-phone'

/** Messages are numbered, so one that is repeated, dropped or out of order fails to decrypt. */
function cipherFor(key: Uint8Array): () => ReturnType<typeof chacha20poly1305> {
  let sequence = 0
  return () => {
    const nonce = new Uint8Array(NONCE_BYTES)
    new DataView(nonce.buffer).setBigUint64(NONCE_BYTES - 8, BigInt(sequence))
    sequence += 1
    return chacha20poly1305(key, nonce)
  }
}

function padded(message: string, blockBytes: number): Uint8Array {
  const bytes = utf8ToBytes(message)
  const blocks = new Uint8Array(Math.ceil(bytes.length / blockBytes) * blockBytes).fill(SPACE)
  blocks.set(bytes)
  return blocks
}

function bytesOf(frame: Frame): Uint8Array {
  if (typeof frame === 'string') throw new TypeError('A phone’s connection carries no plain text.')
  return frame
}

async function codecFor(
  context: Pick<RecipientContext, 'Export'>,
  sends: Direction,
  receives: Direction,
): Promise<Codec> {
  const outgoing = cipherFor(await context.Export(utf8ToBytes(sends), KEY_BYTES))
  const incoming = cipherFor(await context.Export(utf8ToBytes(receives), KEY_BYTES))
  return {
    encode: (message, blockBytes) => outgoing().encrypt(padded(message, blockBytes)),
    decode: (frame) => new TextDecoder().decode(incoming().decrypt(bytesOf(frame))),
  }
}

export interface Handshake {
  hello: Frame
  finish(answer: Frame): Promise<Codec>
}

export interface PhoneIdentity {
  /** The public key in hexadecimal, by which the night knows the phone. */
  key: string
  startHandshake(): Handshake
}

export function newPhoneSeed(): Uint8Array {
  return randomBytes(KEY_BYTES)
}

/** `seed` never leaves the phone. */
export async function phoneIdentity(seed: Uint8Array): Promise<PhoneIdentity> {
  const keys = await suite.DeriveKeyPair(seed)
  const publicKey = await suite.SerializePublicKey(keys.publicKey)
  return {
    key: bytesToHex(publicKey),
    startHandshake() {
      const hello = concatBytes(publicKey, randomBytes(CHALLENGE_BYTES))
      return {
        hello,
        async finish(answer) {
          const context = await suite.SetupRecipient(keys, bytesOf(answer), { info: hello })
          return codecFor(context, 'from-phone', 'to-phone')
        },
      }
    },
  }
}

/** Only a claim, until a message from the phone has been decrypted. */
export function claimedKey(hello: Frame): string {
  return bytesToHex(bytesOf(hello).subarray(0, KEY_BYTES))
}

/** Parlour's side of the handshake. */
export async function answerHello(hello: Frame): Promise<{ answer: Uint8Array; codec: Codec }> {
  const info = bytesOf(hello)
  if (info.length !== KEY_BYTES + CHALLENGE_BYTES) throw new RangeError('That is no hello.')
  const publicKey = await suite.DeserializePublicKey(info.slice(0, KEY_BYTES))
  const { encapsulatedSecret, ctx } = await suite.SetupSender(publicKey, { info })
  return { answer: encapsulatedSecret, codec: await codecFor(ctx, 'to-phone', 'from-phone') }
}
