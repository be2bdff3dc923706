import { MAX_LIST_BYTES } from '../../model/packs/pack-preview'

export const MEGABYTE = 1024 * 1024

export const PACK_LIMITS = {
  bytes: MAX_LIST_BYTES,
  unpackedBytes: 50 * MEGABYTE,
  entries: 50_000,
  characters: 60,
}
