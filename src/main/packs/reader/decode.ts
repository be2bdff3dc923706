import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js'
import { msg } from '@lingui/core/macro'
import { chardet } from 'jschardet'
import type { Text } from '../../../model/text/message'
import { Problem } from '../../problem'
import { PACK_LIMITS } from '../words'

export const ENCODINGS = [
  { id: 'utf-8', label: msg`Unicode (UTF-8)` },
  { id: 'utf-16le', label: msg`Unicode (UTF-16 LE)` },
  { id: 'utf-16be', label: msg`Unicode (UTF-16 BE)` },
  { id: 'windows-1252', label: msg`Western European (Windows-1252)` },
  { id: 'macintosh', label: msg`Western European (Mac Roman)` },
  { id: 'windows-1250', label: msg`Central European (Windows-1250)` },
  { id: 'windows-1257', label: msg`Baltic (Windows-1257)` },
  { id: 'windows-1251', label: msg`Cyrillic (Windows-1251)` },
  { id: 'windows-1253', label: msg`Greek (Windows-1253)` },
  { id: 'windows-1254', label: msg`Turkish (Windows-1254)` },
  { id: 'windows-1255', label: msg`Hebrew (Windows-1255)` },
  { id: 'windows-1256', label: msg`Arabic (Windows-1256)` },
  { id: 'windows-1258', label: msg`Vietnamese (Windows-1258)` },
  { id: 'windows-874', label: msg`Thai (Windows-874)` },
  { id: 'shift_jis', label: msg`Japanese (Shift JIS)` },
  { id: 'gb18030', label: msg`Simplified Chinese (GBK, GB18030)` },
  { id: 'big5', label: msg`Traditional Chinese (Big5)` },
  { id: 'euc-kr', label: msg`Korean (EUC-KR)` },
]

/** With more to choose from, the detector misreads short lists. */
const includeEncodings = ['ascii', 'UTF-8', 'UTF-16', 'UTF-16-LE', 'UTF-16-BE', 'Windows-1252']

const BINARY = msg`This is a binary file, not a text file. Use a text, CSV, TSV, .xlsx or JSON file.`
const PERHAPS_A_NUL = msg`The file was taken for UTF-16, and is then all one line. It may be other text with a stray NUL character. Choose its encoding.`

/** `guess` says which encoding was taken, where that may be wrong. */
type Decoded = { text: string; encoding: string; guess?: Text; doubt?: Text }

export function decode(bytes: Uint8Array, chosen?: string): Decoded {
  const ids = ENCODINGS.map(({ id }) => id).join(', ')
  if (chosen !== undefined && !ENCODINGS.some(({ id }) => id === chosen))
    throw new Problem(msg`The encoding “${chosen}” is unknown. Use one of: ${ids}.`)
  const known = getBOMEncoding(bytes) ?? chosen
  const name =
    known ?? chardet.detect(bytes, { includeEncodings, maxBytes: PACK_LIMITS.bytes }).encoding
  if (!name) throw new Problem(BINARY)
  const encoding = name === 'ascii' ? 'utf-8' : name.toLowerCase().replace('16-', '16')
  const guess = msg`The file does not say how it is encoded, so it was read as ${{ label: ENCODINGS.find(({ id }) => id === encoding)?.label ?? encoding }}. If letters look wrong, choose another encoding.`
  const text = legacyHookDecode(bytes, encoding)
  if (known !== undefined || encoding === 'utf-8') return { text, encoding }
  const lostItsLines = bytes.includes('\n'.charCodeAt(0)) && !text.includes('\n')
  return { text, encoding, guess, doubt: lostItsLines ? PERHAPS_A_NUL : undefined }
}
