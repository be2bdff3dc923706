import { LANGUAGE_CODES } from '../text/languages'
import type { PackEntry } from './packs'

/** A column of an own pack that holds its words, or their decoys, in another language. */
export interface LanguageColumn {
  language: string
  part: 'text' | 'decoy'
}

/** The columns in which any entry has a text. */
export function languageColumns(entries: PackEntry[]): LanguageColumn[] {
  return LANGUAGE_CODES.flatMap((language) =>
    (['text', 'decoy'] as const).map((part) => ({ language, part })),
  ).filter((column) => entries.some((entry) => cellOf(entry, column)))
}

export function cellOf({ languages }: PackEntry, { language, part }: LanguageColumn): string {
  return languages?.[language]?.[part] ?? ''
}
