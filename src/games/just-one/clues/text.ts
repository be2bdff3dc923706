/** Letters that Unicode does not split into a plain letter and an accent. */
const plainLetters: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
}

/** In Chinese, Japanese or Korean, one character can be a whole word. */
const alphabetLetter = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}]$/u

/** From a katakana to its hiragana. */
const kanaOffset = 0x60

/** The text without case, width, spaces or punctuation, and with katakana as hiragana. */
export function spellingOf(text: string): string {
  return bare(text).replace(/[ァ-ヶ]/g, (kana) =>
    String.fromCharCode(kana.charCodeAt(0) - kanaOffset),
  )
}

/** The text without case, accents, spaces or punctuation. */
export function comparable(text: string): string {
  return (
    bare(text)
      .normalize('NFD')
      // In other scripts a mark usually makes a different word, so it stays.
      .replace(/([\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, '$1')
      .replace(/[ßæœøłđıς]/g, (letter) => plainLetters[letter] ?? letter)
      .normalize('NFC')
  )
}

function bare(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]|\p{Variation_Selector}/gu, '')
    .normalize('NFC')
}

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
