import { msg } from '@lingui/core/macro'
import type { Message } from '../../../model/text/message'
import { comparable } from '../../../model/text/spelling'
import type { Language } from './language'
import { languageOf } from './languages'
import { isLetter, piecesOf, shorten, wordsOf } from './text'

/** Keeps a whole reason within 45 characters. */
const longestQuote = 35

export interface Proposal {
  reason: Message
  /** False for a doubt, which the table is told of and decides by itself. */
  ticked: boolean
}

interface Options {
  banProperNames: boolean
  /** That of the table, and of `prompt`. */
  language?: string
  /** The language that each clue's writer reads, where that is another. */
  writers?: readonly string[]
  /** The prompt in other languages, by their codes. */
  wordings?: Record<string, string>
}

/**
 * For each clue, a reason to cancel it, or null if it should survive. A person has the last word,
 * and alone judges made-up words. Reasons quote clues: keep them from the guesser.
 */
export function proposeCancellations(
  prompt: string,
  clues: readonly string[],
  { banProperNames, language: code = 'en', writers = [], wordings = {} }: Options,
): (Proposal | null)[] {
  const language = languageOf(code)
  return clues.map((clue, index) => {
    const writer = writers[index] ?? code
    const own = languageOf(writer)
    const others = clues.filter((_, other) => other !== index)
    const sameLanguage = clues.filter((_, other) => other !== index && writers[other] === writer)
    const translation = writer === code ? undefined : wordings[writer]
    const isOwnTranslation = translation !== undefined && promptReason(translation, clue, own)
    const isAnyTranslation = Object.values(wordings).map(comparable).includes(comparable(clue))
    // “Pain” is French for bread, but at an English table it more likely means pain.
    const isTranslation = isOwnTranslation || (isAnyTranslation && !own.isWord(own.fold(clue)))
    // A capital is the weakest evidence, so any other reason is given first.
    const reason =
      formReason(prompt, clue, language) ??
      promptReason(prompt, clue, language) ??
      (isTranslation ? msg`A translation of the prompt` : null) ??
      matchReason(clue, others, language) ??
      matchReason(clue, writer === code ? [] : sameLanguage, own) ??
      (banProperNames && own.capitalMarksName ? nameReason(clue) : null)
    if (reason) return { reason, ticked: true }
    const doubt =
      compoundDoubt(prompt, clue, language) ??
      (translation ? compoundDoubt(translation, clue, own) : null) ??
      (isAnyTranslation ? msg`Perhaps a translation of the prompt` : null)
    return doubt && { reason: doubt, ticked: false }
  })
}

/** Spelling cannot tell the light in lighthouse from the pump in pumpkin. */
function compoundDoubt(prompt: string, clue: string, language: Language): Message | null {
  const word = language.fold(clue)
  const targets = withPieces(prompt, language)
  if (targets.some((target) => language.isHalfOf(word, target))) {
    return msg`Perhaps part of the prompt`
  }
  return targets.some((target) => language.isHalfOf(target, word))
    ? msg`Perhaps built on the prompt`
    : null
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
