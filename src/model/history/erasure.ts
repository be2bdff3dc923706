// What the host is shown before an erasure or a restore, and told afterwards.

export type TextKind =
  | 'title'
  | 'clue'
  | 'word'
  | 'setting'
  | 'note'
  | 'season'
  | 'group'
  | 'favourite'
  | 'programme'
  | 'pack'
  | 'entry'
  | 'person'

/** A stored text that holds the name of someone who is being erased, or a part of it. */
export interface Mention {
  id: string
  kind: TextKind
  /** The whole text, cut at the ends of each name. */
  parts: { text: string; isName: boolean }[]
  /** The date of its night, if it belongs to one. */
  day: string | null
  /** The pack of an entry. */
  within: string | null
  ticked: boolean
  /** Why it is not ticked. */
  reason: 'other-night' | 'someone-stays' | 'built-in' | null
  onlyInBackup: boolean
}

export interface ErasurePlan {
  people: string[]
  /** People who came on no night but those in the bin, and so go with them. */
  guests: string[]
  nights: { day: string; title: string }[]
  mentions: Mention[]
  /** Parlour's own files that are damaged or too new, and so can be neither searched nor cleaned. */
  uncleanable: string[]
  /** The secrets of a round in play are not listed, nor are guests' words that have yet to be played. */
  skipsSecrets: boolean
}

export interface ErasureResult extends Pick<ErasurePlan, 'uncleanable' | 'skipsSecrets'> {
  changed: number
  remaining: Mention[]
}

export interface RestorePlan {
  holds: Holdings
  /** Each thing that the history has and the backup lacks, in words. */
  goes: string[]
  /** Each that the backup has in another state. */
  reverts: string[]
  /** What the backup holds that was erased on this laptop, and stays so. */
  erased: { nights: number; people: number }
  mentions: Mention[]
}

export function tickedIds(mentions: Mention[]): string[] {
  return mentions.flatMap(({ id, ticked }) => (ticked ? id : []))
}

export interface Holdings {
  nights: number
  people: number
  packs: number
  /** The day of its latest night. */
  latest: string | null
}
