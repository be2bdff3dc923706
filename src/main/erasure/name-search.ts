import type { Mention } from '../../model/history/erasure'
import { at, repeat, unique } from '../../model/util/lists'
import { searchKey } from '../../model/text/text'

// Finds names in text, whatever the case and the accents of either.

/** Letters whose stroke Unicode does not count as an accent, and apostrophes, as people type them. */
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', ς: 'σ' }
const UNUSUAL = /[øłđıßς]/g
const LETTER = '[\\p{L}\\p{N}]'

/** From a start up to an end, in UTF-16 units. */
export type Span = [start: number, end: number]

/** A letter with its marks. In most scripts but Latin, a mark makes another letter, and so it stays. */
function foldLetter(letter: string): string {
  return letter
    .replace(/[‘’ʼ`´]/, "'")
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(UNUSUAL, (unusual) => PLAIN[unusual] ?? unusual)
}

/** The folded text, and for each of its units the span of the letter that it came from. */
function fold(text: string): { folded: string; sources: Span[] } {
  let folded = ''
  const sources: Span[] = []
  for (const { 0: letter, index } of text.matchAll(/\P{M}\p{M}*/gu)) {
    const plain = foldLetter(letter)
    folded += plain
    sources.push(...repeat<Span>([index, index + letter.length], plain.length))
  }
  return { folded, sources }
}

/** Far quicker than `fold`, and it merges more, so it can rule a text out. */
function roughKey(text: string): string {
  return searchKey(text)
    .replace(UNUSUAL, (unusual) => PLAIN[unusual] ?? unusual)
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
}

/** The name, and each word of it that is more than an initial or a number. */
function partsOf(name: string): string[] {
  const segments = [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(name)]
  const words = segments.flatMap(({ segment }) =>
    /\p{L}.*\p{L}|\p{Script=Han}/u.test(segment) ? segment : [],
  )
  return unique([name, ...words])
}

function patternOf(part: string, { asWord = false } = {}): RegExp {
  const { folded } = fold(part)
  const letters = folded.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/\s+/g, '\\s*')
  // Scripts without capitals often have no spaces either, so there a name may sit anywhere.
  const hasSpaces = /[\p{Ll}\d]/u.test(folded)
  // One or two letters are inside most words by chance.
  const start = hasSpaces && (asWord || folded.length < 3) ? `(?<!${LETTER})` : ''
  const end = hasSpaces && (asWord || folded.length < 2) ? `(?!${LETTER})` : ''
  return new RegExp(`${start}${letters}${end}`, 'gu')
}

function joined(spans: Span[]): Span[] {
  const apart: Span[] = []
  for (const [start, end] of spans.toSorted(([left], [right]) => left - right)) {
    const last = apart.at(-1)
    if (last && start < last[1]) last[1] = Math.max(last[1], end)
    else apart.push([start, end])
  }
  return apart
}

function spansOf(patterns: RegExp[], text: string): Span[] {
  const { folded, sources } = fold(text)
  const matches = patterns.flatMap((pattern) => [...folded.matchAll(pattern)])
  return joined(
    matches.map(({ 0: match, index }) => [
      at(sources, index)[0],
      at(sources, index + match.length - 1)[1],
    ]),
  )
}

export class NameSearch {
  private readonly keys: string[]
  private readonly parts: RegExp[]
  private readonly wholeNames: RegExp[]

  constructor(names: string[]) {
    const visible = names.filter((name) => roughKey(name) !== '')
    const parts = unique(visible.flatMap(partsOf)).filter((part) => roughKey(part) !== '')
    this.keys = parts.map(roughKey)
    this.parts = parts.map((part) => patternOf(part))
    this.wholeNames = visible.map((name) => patternOf(name, { asWord: true }))
  }

  /** False only where `find` would find nothing. It also works on a text that is a search key. */
  mayBeIn(text: string): boolean {
    const key = roughKey(text)
    return this.keys.some((part) => key.includes(part))
  }

  /** Where the text holds one of the names or a part of one, even inside a longer word. */
  find(text: string): Span[] {
    return this.mayBeIn(text) ? spansOf(this.parts, text) : []
  }

  /** Where a whole name stands in the text as a word of its own. */
  findWhole(text: string): Span[] {
    return spansOf(this.wholeNames, text)
  }

  /** The text, cut at the ends of each name. */
  split(text: string): Mention['parts'] {
    const cuts = [0, ...this.find(text).flat(), text.length]
    return cuts
      .slice(1)
      .map((end, index) => ({ text: text.slice(cuts[index], end), isName: index % 2 === 1 }))
      .filter((part) => part.text !== '')
  }

  /** The text with “…” in place of each name. */
  blank(text: string): string {
    return this.split(text)
      .map((part) => (part.isName ? '…' : part.text))
      .join('')
  }
}
