import { isTooLong, PACK_LIMITS, tooManyEntries } from './limits'
import { PackRefusal } from './refusal'
import type { Draft, ReadEntry, Skipped } from './types'
import { excerpt, listOf, quote } from './wording'

export interface Checked {
  entries: ReadEntry[]
  skipped: Skipped[]
  notes: string[]
}

const PARTS = [
  ['text', 'word'],
  ['decoy', 'decoy'],
  ['translation', 'translation'],
] as const

/** Removes only differences that nobody can see. Joiners stay: emoji and Persian need them. */
export function tidy(text: string): string {
  return text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[ \t\n\r\v\f\u2028\u2029]+/g, (run) => (/[^ ]/.test(run) ? ' ' : run))
    .replaceAll('\u00a0', ' ')
    .trim()
    .normalize('NFC')
}

/** Entries with the same key are the same word. Accents count: "pate" is not "pâté". */
export function wordKey(text: string): string {
  return text.toLowerCase().replace(/\s+/g, ' ').replaceAll('’', "'")
}

export function checkDrafts(drafts: Draft[]): Checked {
  const kept = new Map<string, { line: number; entry: ReadEntry }>()
  const skipped: Skipped[] = []
  const joinedLines: string[] = []

  for (const draft of drafts) {
    const entry = toEntry(draft)
    const key = wordKey(entry.text)
    const reason = draft.problem ?? problemWith(entry) ?? repeatOf(entry, kept.get(key))
    if (reason) {
      const shown = entry.text || entry.decoy || entry.translation || ''
      skipped.push({ line: draft.line, text: excerpt(shown, 120), reason })
      continue
    }
    kept.set(key, { line: draft.line, entry })
    if (kept.size > PACK_LIMITS.entries) throw tooManyEntries()
    if (hasBreak(draft)) joinedLines.push(`line ${draft.line}`)
  }

  if (kept.size === 0) throw noWords(skipped[0])
  const notes = joinedLines.length
    ? [`A line break or tab inside an entry became a space on ${listOf(joinedLines)}.`]
    : []
  return { entries: [...kept.values()].map(({ entry }) => entry), skipped, notes }
}

function noWords(first?: Skipped): PackRefusal {
  if (!first) return new PackRefusal('The file has no words. Put one word or phrase on each line.')
  const where = first.text ? `Line ${first.line} (${quote(first.text)})` : `Line ${first.line}`
  return new PackRefusal(
    `The file has no words that can be used. ${where} was skipped: ${first.reason}`,
  )
}

function toEntry(draft: Draft): ReadEntry {
  const entry: ReadEntry = { text: '' }
  for (const [part] of PARTS) {
    const raw = draft[part] ?? ''
    // Normalising a long run of accents takes quadratic time, and such text is skipped anyway.
    const text = raw.length > 2000 ? raw.trim() : tidy(raw)
    if (text) entry[part] = text
  }
  return entry
}

function hasBreak(draft: Draft): boolean {
  return PARTS.some(([part]) => /[\t\n\r]/.test(draft[part]?.trim() ?? ''))
}

function problemWith(entry: ReadEntry): string | undefined {
  if (!entry.text && entry.decoy) return 'A decoy with no word.'
  if (!entry.text && entry.translation) return 'A translation with no word.'
  if (!entry.text) return 'The word is missing.'
  for (const [part, label] of PARTS) {
    const text = entry[part] ?? ''
    if (isTooLong(text)) return `The ${label} is longer than ${PACK_LIMITS.characters} characters.`
    if (/[\ufffd\p{Cs}]/u.test(text)) {
      return `The ${label} has a letter that cannot be read. Try another encoding, or retype it.`
    }
    if (/\p{Cc}/u.test(text)) return `The ${label} has a hidden control character. Retype it.`
  }
  if (entry.decoy && wordKey(entry.decoy) === wordKey(entry.text)) {
    return 'The decoy is the same as the word.'
  }
  return undefined
}

function repeatOf(
  entry: ReadEntry,
  first?: { line: number; entry: ReadEntry },
): string | undefined {
  if (!first) return undefined
  const sameDecoy = !entry.decoy || wordKey(entry.decoy) === wordKey(first.entry.decoy ?? '')
  return `A duplicate of the word on line ${first.line}${sameDecoy ? '' : ', with another decoy'}.`
}
