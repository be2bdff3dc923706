import type { Catalogue } from '../../engine/types'
import type { TextKind } from '../../model/history/erasure'

// Listing and changing go through the same walk, so nothing can be changed that could not be listed.

export interface StoredText {
  kind: TextKind
  text: string
  /** The id of the night, season, group, pack or person that it belongs to. */
  owner: string
  night?: { day: string; group: string }
  /** The name of an entry's pack. */
  within?: string
  /** It belongs to a round that has not been revealed, so the host must not be shown it. */
  isSecret?: boolean
}

export type TextPlace = Pick<StoredText, 'kind' | 'owner'>

/** Gives what is to stand in a text's place, which is the text itself to leave it alone. */
export type Rewrite = (stored: StoredText) => string

/** The same, for the texts of one owner. */
export type RewriteOwn = (kind: TextKind, text: string, isSecret?: boolean) => string

/** What a walk needs beside the data. */
export interface Walk {
  rewrite: Rewrite
  /** Rules a text out quickly, so that what holds it need not be parsed. */
  mayMatter: (text: string) => boolean
  /** Whether a text ships with Parlour, as a word, a translation, a job or the name of a pack. */
  isBuiltIn: (text: string) => boolean
  /** Says which options and notes are typed. */
  catalogue: Catalogue
}

/** The same text in the same place has one id, in the history, the open night and every backup. */
export function idOf({ kind, owner, text }: StoredText): string {
  return JSON.stringify([kind, owner, text])
}

export function textOfId(id: string): StoredText {
  const [kind, owner, text] = JSON.parse(id) as [TextKind, string, string]
  return { kind, owner, text }
}

export function forOwner(rewrite: Rewrite, place: Pick<StoredText, 'owner' | 'night'>): RewriteOwn {
  return (kind, text, isSecret) => rewrite({ ...place, kind, text, isSecret })
}

/** What is Parlour's own, and not typed by anyone. */
export type BuiltIn = Pick<Walk, 'isBuiltIn' | 'catalogue'>
