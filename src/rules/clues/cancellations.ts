import { isEnglish, isHeadword, lemmasOf } from './dictionary'
import { falseHalves } from './exceptions'
import { ancestorsOf } from './family'
import { isMisspelling } from './misspelling'
import { fold, isLetter, piecesOf, shorten, wordsOf } from './text'

/** Keeps a whole reason within 45 characters. */
const longestQuote = 35
const fillerWords = ['a', 'an', 'and', 'of', 'the']

/**
 * For each clue, a reason to cancel it, or null if it should survive. A person has the last word,
 * and alone judges translations and made-up words. Reasons quote clues: keep them from the guesser.
 */
export function proposeCancellations(
  prompt: string,
  clues: readonly string[],
  options: { banProperNames: boolean },
): (string | null)[] {
  return clues.map((clue, index) => {
    const others = clues.filter((_, other) => other !== index)
    // A capital is the weakest evidence, so any other reason is given first.
    return (
      formReason(prompt, clue) ??
      promptReason(prompt, clue) ??
      matchReason(clue, others) ??
      (options.banProperNames ? nameReason(clue) : null)
    )
  })
}

function formReason(prompt: string, clue: string): string | null {
  if (clue.trim() === '') return 'No clue given'
  if (wordsOf(clue).length === 0) return 'Not a word'
  if (fold(clue) === fold(prompt)) return 'Same as the prompt'
  if (isSpelling(prompt, clue)) return 'A spelling clue'
  return wordsOf(clue).length > 1 ? 'More than one word' : null
}

function isSpelling(prompt: string, clue: string): boolean {
  if (!piecesOf(clue).every(isLetter)) return false
  // U.S.A. is an ordinary word, unless those letters come from the prompt.
  const isAbbreviation = /^(\p{L}\.)+\p{L}\.?$/u.test(clue.trim())
  return !isAbbreviation || fold(prompt).includes(fold(clue))
}

function promptReason(prompt: string, clue: string): string | null {
  const word = fold(clue)
  const targets = withPieces(prompt)
  const pairs = withPieces(clue).flatMap((piece) => targets.map((target) => ({ piece, target })))

  if (targets.includes(word)) return 'Part of the prompt'
  if (pairs.some(({ piece, target }) => sameFamily(piece, target))) {
    return 'Same family as the prompt'
  }
  if (targets.some((target) => sameButMisspelt(word, target))) {
    return 'Looks like the prompt, misspelt'
  }
  if (targets.some((target) => isHalfOf(word, target))) return 'Part of the prompt'
  if (targets.some((target) => isHalfOf(target, word))) return 'Contains the prompt'
  return null
}

/** The whole text as one word, and each part of it that carries meaning. */
function withPieces(text: string): string[] {
  const pieces = piecesOf(text).filter((piece) => !isLetter(piece) && !fillerWords.includes(piece))
  return [fold(text), ...pieces]
}

/** Rain is half of rainbow. Shorter words turn up by accident, like the car in carpet. */
function isHalfOf(word: string, compound: string): boolean {
  return [word, ...lemmasOf(word)].some((half) => {
    if (half.length < 4 || compound.length < half.length + 3) return false
    if (compound.startsWith(half)) {
      const rest = compound.slice(half.length)
      return isEnglish(rest) && !falseHalves.includes(rest)
    }
    return compound.endsWith(half) && isHeadword(compound.slice(0, -half.length))
  })
}

function matchReason(clue: string, others: readonly string[]): string | null {
  const word = fold(clue)
  const match = others.find((other) => {
    const otherWord = fold(other)
    return sameFamily(word, otherWord) || sameButMisspelt(word, otherWord)
  })
  if (match === undefined) return null
  return `Matches “${shorten(match.trim().replace(/\s+/g, ' '), longestQuote)}”`
}

function sameFamily(one: string, other: string): boolean {
  const ancestors = ancestorsOf(one)
  return [...ancestorsOf(other)].some((ancestor) => ancestors.has(ancestor))
}

/** Sees through a plural as well: parasoll and parasols. */
function sameButMisspelt(one: string, other: string): boolean {
  if (isMisspelling(one, other)) return true
  if (isEnglish(one) && isEnglish(other)) return false
  return isMisspelling(one.replace(/s$/, ''), other.replace(/s$/, ''))
}

function nameReason(clue: string): string | null {
  return /^[^\p{L}\p{N}]*[\p{Lu}\p{Lt}]/u.test(clue) ? 'Looks like a name' : null
}
