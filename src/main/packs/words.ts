import { MAX_LIST_BYTES } from '../../model/packs/lists'
import type { PackEntry } from '../../model/packs/packs'
import { withoutInvisibles } from '../../model/text/pasted-text'
import { lengthOf } from '../../model/text/text'

// What the texts of an entry may be, whether it is typed or read from a file.

export const MEGABYTE = 1024 * 1024

export const PACK_LIMITS = {
  bytes: MAX_LIST_BYTES,
  unpackedBytes: 50 * MEGABYTE,
  entries: 50_000,
  characters: 60,
}

/** Removes only differences that nobody can see. */
export function normaliseText(text: string): string {
  // Normalising a long run of accents takes quadratic time, and such text is too long anyway.
  if (text.length > 2000) return text.trim()
  return withoutInvisibles(text)
    .replace(/[ \t\n\r\v\f\u2028\u2029]+/g, (run) => (/[^ ]/.test(run) ? ' ' : run))
    .trim()
    .normalize('NFC')
}

/** Entries with the same key are the same word. Accents count: "pate" is not "pâté". */
export function wordKey(text: string): string {
  return text.toLowerCase().replace(/\s+/g, ' ').replaceAll('’', "'")
}

export function isTooLong(text: string): boolean {
  const { characters } = PACK_LIMITS
  // One character can carry any number of accents, so its stored size has a limit too.
  return text.length > characters && (text.length > 4 * characters || lengthOf(text) > characters)
}

/** A place's different jobs, however many of them each text holds. */
function jobsIn(texts: readonly string[]): string[] {
  const jobs = texts.flatMap((text) => text.split(/[,;，、；]/)).map(normaliseText)
  return [...new Set(jobs)].filter(Boolean)
}

/** All that was typed for one of the host's entries. */
export function textsOf({
  text,
  decoy = '',
  translation = '',
  jobs = [],
  languages = {},
}: PackEntry): string[] {
  const others = Object.values(languages).flatMap((other) => [other.text, other.decoy ?? ''])
  return [text, decoy, translation, ...jobs, ...others]
}

/** Without the languages whose cells are empty. Undefined if all are. */
function normalisedLanguages(languages: PackEntry['languages'] = {}): PackEntry['languages'] {
  const filled = Object.entries(languages).flatMap(([code, typed]) => {
    const [text, decoy] = [typed.text, typed.decoy ?? ''].map(normaliseText)
    return text || decoy ? [[code, { text, ...(decoy && { decoy }) }]] : []
  })
  return filled.length > 0 ? Object.fromEntries(filled) : undefined
}

/** An entry as it is stored, without the parts that are empty. */
export function normalisedEntry(typed: PackEntry): PackEntry {
  const [decoy, translation] = [typed.decoy ?? '', typed.translation ?? ''].map(normaliseText)
  const jobs = jobsIn(typed.jobs ?? [])
  const languages = normalisedLanguages(typed.languages)
  return {
    text: normaliseText(typed.text),
    ...(decoy && { decoy }),
    ...(translation && { translation }),
    ...(jobs.length > 0 && { jobs }),
    ...(languages && { languages }),
  }
}
