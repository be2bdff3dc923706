import { msg } from '@lingui/core/macro'
import type { Message } from '../../../model/message'
import type { Language } from './language'
import { languageOf } from './languages'
import { comparable, isLetter, piecesOf, shorten, wordsOf } from './text'

/** Keeps a whole reason within 45 characters. */
const longestQuote = 35

/**
 * For each clue, a reason to cancel it, or null if it should survive. A person has the last word,
 * and alone judges translations and made-up words. Reasons quote clues: keep them from the guesser.
 */
export function proposeCancellations(
  prompt: string,
  clues: readonly string[],
  options: { banProperNames: boolean; language?: string },
): (Message | null)[] {
  const language = languageOf(options.language ?? 'en')
  const findsNames = options.banProperNames && language.capitalMarksName
  return clues.map((clue, index) => {
    const others = clues.filter((_, other) => other !== index)
    // A capital is the weakest evidence, so any other reason is given first.
    return (
      formReason(prompt, clue, language) ??
      promptReason(prompt, clue, language) ??
      matchReason(clue, others, language) ??
      (findsNames ? nameReason(clue) : null)
    )
  })
}

function formReason(prompt: string, clue: string, language: Language): Message | null {
  if (clue.trim() === '') return msg`No clue given`
  if (wordsOf(clue).length === 0) return msg`Not a word`
  if (language.fold(clue) === language.fold(prompt)) return msg`Same as the prompt`
  if (isSpelling(prompt, clue)) return msg`A spelling clue`
  return wordsOf(clue).length > 1 ? msg`More than one word` : null
}

function isSpelling(prompt: string, clue: string): boolean {
  if (!piecesOf(clue).every(isLetter)) return false
  // U.S.A. is an ordinary word, unless those letters come from the prompt.
  const isAbbreviation = /^(\p{L}\.)+\p{L}\.?$/u.test(clue.trim())
  return !isAbbreviation || comparable(prompt).includes(comparable(clue))
}

function promptReason(prompt: string, clue: string, language: Language): Message | null {
  const word = language.fold(clue)
  const targets = withPieces(prompt, language)
  const pairs = withPieces(clue, language).flatMap((piece) =>
    targets.map((target) => ({ piece, target })),
  )

  if (targets.includes(word)) return msg`Part of the prompt`
  if (pairs.some(({ piece, target }) => language.sameFamily(piece, target))) {
    return msg`Same family as the prompt`
  }
  if (targets.some((target) => language.sameButMisspelt(word, target))) {
    return msg`Looks like the prompt, misspelt`
  }
  if (targets.some((target) => language.isHalfOf(word, target))) return msg`Part of the prompt`
  if (targets.some((target) => language.isHalfOf(target, word))) return msg`Contains the prompt`
  return null
}

/** The whole text as one word, and each part of it that carries meaning. */
function withPieces(text: string, { fold, fillerWords }: Language): string[] {
  const pieces = piecesOf(text).map(fold)
  return [fold(text), ...pieces.filter((piece) => !isLetter(piece) && !fillerWords.includes(piece))]
}

function matchReason(clue: string, others: readonly string[], language: Language): Message | null {
  const word = language.fold(clue)
  const match = others.find((other) => {
    const otherWord = language.fold(other)
    return language.sameFamily(word, otherWord) || language.sameButMisspelt(word, otherWord)
  })
  if (match === undefined) return null
  const quoted = shorten(match.trim().replace(/\s+/g, ' '), longestQuote)
  return msg`Matches “${quoted}”`
}

function nameReason(clue: string): Message | null {
  return /^[^\p{L}\p{N}]*[\p{Lu}\p{Lt}]/u.test(clue) ? msg`Looks like a name` : null
}
