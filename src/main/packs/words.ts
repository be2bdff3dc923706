import { withoutInvisibles } from '../../model/text/pasted-text'
import { lengthOf } from '../../model/text/text'
import { PACK_LIMITS } from './limits'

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
export function jobsIn(texts: readonly string[]): string[] {
  const jobs = texts.flatMap((text) => text.split(/[,;，、；]/)).map(normaliseText)
  return [...new Set(jobs)].filter(Boolean)
}
