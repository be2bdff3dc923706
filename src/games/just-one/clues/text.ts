import { bare, comparable } from '../../../model/text/spelling'

/** In Chinese, Japanese or Korean, one character can be a whole word. */
const alphabetLetter = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}]$/u

export function capitalised(word: string): string {
  return word.replace(/^./u, (letter) => letter.toUpperCase())
}

/** A hyphenated compound is one word. */
export function wordsOf(text: string): string[] {
  return text
    .split(/[\s/_+;、，]|,(?!\d)/)
    .map(bare)
    .filter(Boolean)
}

/** The words, with compounds split at their hyphens. */
export function piecesOf(text: string): string[] {
  return wordsOf(text.replace(/[\p{Pd}.]/gu, ' '))
}

export function isLetter(word: string): boolean {
  return alphabetLetter.test(comparable(word))
}

/** At most `limit` UTF-16 units, never cut in the middle of a character. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text
  return `${text.slice(0, limit - 1).replace(/\p{Surrogate}$/u, '')}…`
}

/** What is left of the compound, for each end of it that is `half`. */
export function splitsOf(half: string, compound: string): { rest: string; restIsLast: boolean }[] {
  // Two short words meet by accident, like the car and the pet in carpet.
  if (half.length < 3 || compound.length < Math.max(7, half.length + 3)) return []
  return [
    ...(compound.startsWith(half) ? [{ rest: compound.slice(half.length), restIsLast: true }] : []),
    ...(compound.endsWith(half)
      ? [{ rest: compound.slice(0, -half.length), restIsLast: false }]
      : []),
  ]
}
