import { withoutInvisibles } from './pasted-text'

// Made on first use, because it loads its locale's tables.
let segmenter: Intl.Segmenter | undefined

/** Counts as a reader would: an emoji or an accented letter is one. */
export function lengthOf(text: string): number {
  segmenter ??= new Intl.Segmenter()
  return [...segmenter.segment(text)].length
}

/** Equal for two names that differ only by case, spaces or characters that cannot be seen. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\u2800\p{Default_Ignorable_Code_Point}]/gu, '')
}

/** The name itself if it is free, or else with the first number that makes it so. */
export function unusedName(name: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey))
  let candidate = name
  for (let number = 2; keys.has(nameKey(candidate)); number += 1) candidate = `${name} (${number})`
  return candidate
}

/** One line, with nothing at its ends, and no hidden character that could reorder it. */
export function tidy(text: string): string {
  return withoutInvisibles(text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')).trim()
}

export function excerpt(text: string, max = 24): string {
  const characters = [...text]
  return characters.length > max ? `${characters.slice(0, max).join('')}…` : text
}

/** A text without its case, its accents or the shape of its apostrophes, which searches ignore. */
export function searchKey(text: string): string {
  return text
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
}

/** False for an empty search. */
export function matchesSearch(text: string, search: string): boolean {
  const key = searchKey(search.trim())
  return key !== '' && searchKey(text).includes(key)
}
