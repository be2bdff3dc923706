import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'

const CODE_LENGTH = 4

/**
 * The code that the host compares. Parlour works it out from the key that asked, and the phone from its own.
 * The salt is drawn once the key is known, so nobody can prepare a key that shows another phone's code.
 */
export function joinCode({ key, salt }: { key: string; salt: string }): string {
  return bytesToHex(sha256(utf8ToBytes(key + salt)))
    .slice(0, CODE_LENGTH)
    .toUpperCase()
}
