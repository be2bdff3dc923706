import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { LANGUAGES } from '../../../src/model/text/languages'
import { CLUES } from './autoplay'

const PACKS = 'resources/packs'

/** The pseudo-language has no disguise for V and X, and its B becomes SS in capitals. */
const hasPlainLetters = (text) => /[a-uwyz]/i.test(text.replaceAll('SS', ''))

const stringsIn = (value) =>
  typeof value === 'string' ? [value] : Object.values(value).flatMap(stringsIn)

function packMaterial(file) {
  const pack = JSON.parse(readFileSync(join(PACKS, file), 'utf8'))
  return stringsIn({ ...pack, id: '' })
}

/** A table's first puzzle is always about these. */
const PUZZLE_NAMES = ['Ada', 'Bo', 'Cy']

const NEVER_TRANSLATED = [
  'Parlour',
  ...CLUES,
  ...readdirSync(PACKS)
    .filter((file) => file.endsWith('.json'))
    .flatMap(packMaterial),
  ...PUZZLE_NAMES,
  ...Object.values(LANGUAGES).map(({ name }) => name),
]

/** Matches any of the phrases as whole words, the longest first. */
function anyOf(phrases) {
  const escaped = phrases
    .filter(Boolean)
    .sort((left, right) => right.length - left.length)
    .map((phrase) => phrase.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'))
  return new RegExp(`(?<!\\p{sc=Latin})(?:${escaped.join('|')})(?!\\p{sc=Latin})`, 'gu')
}

/** Runs in a page. Lists all that can be read there, or that a screen reader would say. */
function readPage() {
  const texts = [document.title]
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const { textContent, parentElement } = walker.currentNode
    // What is printed on a letter key or a function key is the same in every language.
    const keyName = /(?<!\p{L})(F\d+|[A-Z])(?!\p{L})/gu
    texts.push(parentElement.closest('kbd') ? textContent.replace(keyName, '') : textContent)
  }
  for (const name of ['aria-label', 'title', 'placeholder', 'alt']) {
    for (const element of document.querySelectorAll(`[${name}]`))
      texts.push(element.getAttribute(name))
  }
  return texts
}

/** Collects the text that reaches a page in the pseudo-language without being a message. */
export class UntranslatedText {
  found = new Set()
  #exempt = anyOf(NEVER_TRANSLATED)
  #own = []

  /** Exempts what this test or this computer supplied, such as a folder or an address. */
  allow(...phrases) {
    this.#own.push(...phrases)
    this.#exempt = anyOf([...NEVER_TRANSLATED, ...this.#own])
  }

  /** Reads the pages as they are now, with the slip's frame if it is open. */
  async read(...pages) {
    for (const frame of pages.flatMap((page) => page.frames())) {
      const texts = await frame.evaluate(readPage).catch((error) => {
        if (frame.isDetached()) return []
        throw error
      })
      for (const text of texts.filter(hasPlainLetters)) {
        if (hasPlainLetters(text.replace(this.#exempt, ''))) this.found.add(text.trim())
      }
    }
  }
}
