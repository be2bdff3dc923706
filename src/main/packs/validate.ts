import { msg } from '@lingui/core/macro'
import type { OwnPack, PackEntry, PackKind } from '../../model/packs/packs'
import type { Text } from '../../model/text/message'
import { excerpt } from '../../model/text/text'
import { Problem } from '../problem'
import { likelyAnswerKind } from './answer-kinds'
import {
  isTooLong,
  longestIn,
  MEGABYTE,
  normalisedEntry,
  PACK_LIMITS,
  shortTextsOf,
  textsOf,
  wordKey,
} from './words'
import { packToCsv, packToJson } from './write'

/** Both words of a code pair must be unique, or one word's holder would have two partners. */
function uniqueKeys({ text, decoy = '' }: PackEntry, kind: PackKind): string[] {
  return (kind === 'pairs' ? [text, decoy] : [text]).map(wordKey)
}

function entryProblem(
  entry: PackEntry,
  number: number,
  kind: PackKind,
  seen: Set<string>,
): Text | null {
  const { text, decoy } = entry
  const word = excerpt(text)
  const max = longestIn(kind)
  if (text === '') return msg`Entry ${number}, “${word}”, cannot be saved: it has no word.`
  if (shortTextsOf(entry).some((part) => isTooLong(part, max))) {
    return msg`Entry ${number}, “${word}”, cannot be saved: it is longer than ${max} characters.`
  }
  const limit = PACK_LIMITS.definitionCharacters
  if (isTooLong(entry.definition ?? '', limit)) {
    return msg`Entry ${number}, “${word}”, cannot be saved: its definition is longer than ${limit} characters.`
  }
  if (/[\ufffd\p{Cs}\p{Cc}]/u.test(textsOf(entry).join())) {
    return msg`Entry ${number}, “${word}”, cannot be saved: it has a character that cannot be shown. Retype it.`
  }
  if (kind === 'pairs' && !decoy) {
    return msg`Entry ${number}, “${word}”, cannot be saved: a code pair needs two words.`
  }
  if (kind === 'questions' && !decoy) {
    return msg`Entry ${number}, “${word}”, cannot be saved: a pair needs two questions.`
  }
  if (decoy && wordKey(decoy) === wordKey(text)) {
    return msg`Entry ${number}, “${word}”, cannot be saved: both of its words are the same.`
  }
  if (uniqueKeys(entry, kind).some((key) => seen.has(key))) {
    return msg`Entry ${number}, “${word}”, cannot be saved: it repeats an earlier word.`
  }
  return null
}

/** The entries that the host typed, without the empty ones. Throws at the first that is not valid. */
export function validEntries({ name, kind, entries }: OwnPack): PackEntry[] {
  const seen = new Set<string>()
  const valid: PackEntry[] = []
  for (const [index, typed] of entries.entries()) {
    const answer = kind === 'questions' ? (typed.answer ?? likelyAnswerKind(typed)) : undefined
    const dropped = kind === 'locations' ? { decoy: '' } : { jobs: [] }
    const entry = normalisedEntry({ ...typed, ...dropped, answer })
    if (!textsOf(entry).some(Boolean)) continue
    const problem = entryProblem(entry, index + 1, kind, seen)
    if (problem) throw new Problem(problem)
    for (const key of uniqueKeys(entry, kind)) seen.add(key)
    valid.push(entry)
  }
  if (valid.length === 0) throw new Problem(msg`A pack needs at least one entry.`)
  if (valid.length > PACK_LIMITS.entries) {
    throw new Problem(msg`A pack holds at most 50,000 entries.`)
  }

  const exports = [packToJson, packToCsv].map((write) => write({ name, kind, entries: valid }))
  if (exports.some((text) => Buffer.byteLength(text) > PACK_LIMITS.bytes)) {
    const limit = PACK_LIMITS.bytes / MEGABYTE
    throw new Problem(
      msg`This pack would export as more than ${limit} MB, which Parlour could not read back. Split it into smaller packs.`,
    )
  }
  return valid
}
