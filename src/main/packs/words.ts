import { MAX_LIST_BYTES } from '../../model/packs/lists'
import type { PackEntry, PackKind } from '../../model/packs/packs'
import { withoutInvisibles } from '../../model/text/pasted-text'
import { lengthOf } from '../../model/text/text'

// What the texts of an entry may be, whether it is typed or read from a file.

export const MEGABYTE = 1024 * 1024

export const PACK_LIMITS = {
  bytes: MAX_LIST_BYTES,
  unpackedBytes: 50 * MEGABYTE,
  entries: 50_000,
  characters: 60,
  questionCharacters: 120,
  definitionCharacters: 300,
}

export function longestIn(kind: PackKind | undefined): number {
  return kind === 'questions' ? PACK_LIMITS.questionCharacters : PACK_LIMITS.characters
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

export function isTooLong(text: string, characters = PACK_LIMITS.characters): boolean {
  // One character can carry any number of accents, so its stored size has a limit too.
  return text.length > characters && (text.length > 4 * characters || lengthOf(text) > characters)
}

/** A place's different jobs, however many of them each text holds. */
function jobsIn(texts: readonly string[]): string[] {
  const jobs = texts.flatMap((text) => text.split(/[,;，、；]/)).map(normaliseText)
  return [...new Set(jobs)].filter(Boolean)
}

/** The texts of an entry that have the usual limit, which is all but its definition. */
export function shortTextsOf({
  text,
  decoy = '',
  translation = '',
  category = '',
  hint = '',
  jobs = [],
  languages = {},
}: PackEntry): string[] {
  const others = Object.values(languages).flatMap((other) => [other.text, other.decoy ?? ''])
  return [text, decoy, translation, category, hint, ...jobs, ...others]
}

/** All that was typed for one of the host's entries. */
export function textsOf(entry: PackEntry): string[] {
  return [...shortTextsOf(entry), entry.definition ?? '']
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
  const [decoy, translation, category, hint, definition] = [
    typed.decoy,
    typed.translation,
    typed.category,
    typed.hint,
    typed.definition,
  ].map((text) => text && normaliseText(text))
  const jobs = jobsIn(typed.jobs ?? [])
  const languages = normalisedLanguages(typed.languages)
  return {
    text: normaliseText(typed.text),
    ...(decoy && { decoy }),
    ...(translation && { translation }),
    ...(category && { category }),
    ...(hint && { hint }),
    ...(typed.level && { level: typed.level }),
    ...(definition && { definition }),
    ...(typed.answer && { answer: typed.answer }),
    ...(jobs.length > 0 && { jobs }),
    ...(languages && { languages }),
  }
}
