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

export function bare(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]|\p{Variation_Selector}/gu, '')
    .normalize('NFC')
}
