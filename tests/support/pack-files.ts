import { english } from '../../src/locales'
import { readPack } from '../../src/main/packs/reader'
import { Problem } from '../../src/main/problem'

/** What the reader makes of a file, in English. A doubtful reading is refused, as on the command line. */
export async function read(content: string | Uint8Array, fileName?: string, choices = {}) {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content
  const preview = english.all(await readPack(bytes, { fileName, ...choices }))
  if (preview.doubt) throw new Problem(preview.doubt)
  return preview
}

/** The entries as "word" or "word/decoy", which keeps expectations short. */
export async function words(
  content: string | Uint8Array,
  fileName?: string,
  choices = {},
): Promise<string[]> {
  const { entries } = await read(content, fileName, choices)
  return entries.map(({ text, decoy }) => (decoy ? `${text}/${decoy}` : text))
}

export async function refusal(content: string | Uint8Array, fileName?: string): Promise<string> {
  try {
    return `Not refused: ${(await read(content, fileName)).entries.length} read`
  } catch (error) {
    if (error instanceof Problem) return error.message
    throw error
  }
}

/** The host's choice of what each column holds, from the left. */
export const columnsAs = (...roles: string[]) =>
  roles.map((role, at) => ({ column: `${at + 1}`, role }))

export const ENCODERS = {
  'UTF-8': (text: string): Buffer => Buffer.from(text),
  'UTF-8 with a mark': (text: string): Buffer => Buffer.from(`\ufeff${text}`),
  'UTF-16 LE': (text: string): Buffer => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text: string): Buffer => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16 LE with no mark': (text: string): Buffer => Buffer.from(text, 'utf16le'),
  'UTF-16 BE with no mark': (text: string): Buffer => Buffer.from(text, 'utf16le').swap16(),
  'Windows-1252': (text: string): Buffer => Buffer.from(text, 'latin1'),
}
