import { LEVELS } from './lists'
import type { Level, PackEntry } from './packs'

/** What an entry may say about its word. Columns, keys and flags have the same names. */
export const DETAILS = ['category', 'hint', 'level', 'definition', 'answer'] as const

export type Detail = (typeof DETAILS)[number]

/** Those that any of the entries has. */
export function detailsIn(entries: PackEntry[]): Detail[] {
  return DETAILS.filter((detail) => entries.some((entry) => entry[detail]))
}

const OTHER_NAMES = new Map([
  ['medium', 'usual'],
  ['normal', 'usual'],
  ['difficult', 'hard'],
])

/** The level that a text names, in any case. */
export function levelNamed(text = ''): Level | undefined {
  const name = text.trim().toLowerCase()
  return LEVELS.find((level) => level === (OTHER_NAMES.get(name) ?? name))
}
