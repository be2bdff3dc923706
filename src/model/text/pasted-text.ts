// The clean-up that pasted word lists and pasted names share.

/** Joiners, variation selectors and tags stay: emoji, flags and Persian need them. */
const INVISIBLE =
  /(?![\u200c\u200d\p{Variation_Selector}\u{e0020}-\u{e007f}])\p{Default_Ignorable_Code_Point}/gu
const LOOSE_JOINERS = /(?<=^|\s)[\u200c\u200d]{1,9}|[\u200c\u200d]{1,9}(?=\s|$)/g

export function withoutInvisibles(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(LOOSE_JOINERS, '')
    .replace(/[\u00a0\u202f]/g, ' ')
}

export interface PastedLine {
  /** Its line in the paste, from 1. */
  number: number
  text: string
  /** It had a bullet or a number, which has been taken off. */
  marked: boolean
}

const BULLET =
  /^\s*(?:[-*+–—](?:\s+|$)(?:\[[ xX]\]\s*)?|\[[ xX]?\](?:\s+|$)|[•◦▪▫‣●○■□☐·・\uf0b7]\s*)/
const NUMBER =
  /^\s*(?:[(（#]?\p{Nd}{1,5}(?:[.):](?:\s+|$|(?=\p{L}))|\s[-–—](?:\s+|$)|[、．）])|[a-z]\) |[①-⑳]|(?:\d\ufe0f?\u20e3)+|🔟)\s*/u
/** These may also begin an entry, so they count only where the list is typed that way. */
const SYMBOL = /^\s*([-*>→]|\p{So}\ufe0f?(?![\p{So}\u200d]))\s*(?=\p{L}|$)/u
const BARE_NUMBER = /^\s*(\d{1,5})(?:-\s*(?!\d)| +(?=\D)|\s*$)/

function markerOf(lines: string[]): (line: string, index: number) => RegExp | undefined {
  const symbols = lines.map((line) => (isMarkedAsTitle(line) ? undefined : SYMBOL.exec(line)?.[1]))
  const lastSymbol = symbols.at(-1)
  const others = symbols.filter((symbol) => symbol !== lastSymbol).length
  const listSymbol = lines.length > 1 && others <= Math.min(2, lines.length - 2) && lastSymbol
  const numbers = lines.map((line) => Number(/^\s*\d+/.exec(line)?.[0]))
  const countsOn = (index: number): boolean =>
    numbers[index] === (numbers[index - 1] ?? NaN) + 1 ||
    (numbers[index] === 1 && numbers[index + 1] === 2)
  const anyHasWords = lines.some((line) => /^\s*\d+\D*\p{L}/u.test(line))
  return (line, index) => {
    if (listSymbol && symbols[index] === listSymbol) return SYMBOL
    const sure = [BULLET, NUMBER].find((marker) => marker.test(line))
    return (
      sure ?? (anyHasWords && countsOn(index) && BARE_NUMBER.test(line) ? BARE_NUMBER : undefined)
    )
  }
}

/** “1. Ann 2. Bob” is two items, and so is “tea - coffee, cat - dog”. */
function itemsOf(line: string): string[] {
  if (line.includes('"')) return [line]
  const numbered = line.split(/\s(?=\d{1,3}[.)、]\s?\p{L})/u)
  const numbers = numbered.map((item) => Number(/^\s*(\d+)[.)、]/.exec(item)?.[1]))
  if (numbers.every((number, index) => number - index === numbers[0])) return numbered
  const listed = line.split(/[,;，；、]/).filter((item) => item.trim() !== '')
  return listed.length > 2 && listed.every((item) => / - |[–—]| vs /.test(item)) ? listed : [line]
}

/** Every line, empty ones too. Only a list that mostly has markers loses them: “3. Liga” stays. */
export function pastedLines(text: string): PastedLine[] {
  const all = withoutInvisibles(text)
    .split(/\r\n?|[\n\u2028\u2029]/)
    .flatMap((line, index) => itemsOf(line).map((item) => ({ item, number: index + 1 })))
  const filled = all.map(({ item }) => item).filter((item) => item.trim() !== '')
  const markers = filled.map(markerOf(filled))
  const isList = markers.filter(Boolean).length * 2 >= filled.length
  let next = 0
  return all.map(({ item, number }) => {
    const marker = isList && item.trim() !== '' ? markers[next++] : undefined
    return { number, text: marker ? item.replace(marker, '') : item, marked: marker !== undefined }
  })
}

const TITLES = [
  /^(?:#{1,6}|\/\/) +[^\s,;|]/,
  /^[^",;|\t]+[:：]$/,
  /^([*_=-]{2,}|\*)[^"*]+\1$/,
  /^【.+】$|^\[\p{Lu}[\p{L} ]+\]$/u,
  /^[一二三四五六七八九十]、[^、]+$/,
]

/** A line that says in its own form that it is a title: “Friday:”, “# Kitchen” or “**Kitchen**”. */
export function isMarkedAsTitle(line: string): boolean {
  return TITLES.some((title) => title.test(line))
}
