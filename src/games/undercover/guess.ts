import { msg } from '@lingui/core/macro'
import type { Play } from '../../engine/types'
import { askText } from '../../kit/ask'
import { comparable, spellingOf } from '../../model/text/spelling'
import { allWordings } from '../../model/text/terms'

export const blanksGuess = askText('blank-guess', {
  prompt: msg`What is the table’s word?`,
  maxLength: 80,
  none: msg`No idea`,
})

const ARTICLE =
  /^(?:(?:an?|the|der|die|das|eine?|el|los|las?|les?|un[ae]?|[oa]s?|uma?)\s+|l['’]\s*)/iu

function folded(text: string): string {
  return spellingOf(comparable(text))
}

/** As people type it: in any case, with or without accents, spaces, an article or a plural's s. */
function formsOf(guess: string): string[] {
  return [guess, guess.replace(ARTICLE, '')]
    .map(folded)
    .flatMap((form) => [form, form.replace(/s$/, ''), form.replace(/es$/, ''), `${form}s`])
}

/** In any language that the pack has. The infiltrators' own word is never taken for a form of the table's. */
export function isTheTablesWord({ round: { deal } }: Play, guess: string): boolean {
  const spellings = (word: string | null): string[] =>
    word === null ? [] : allWordings(deal, word).map((each) => folded(each) || each)
  const close = deal.slips.flatMap(({ word }) => (word === deal.answer ? [] : spellings(word)))
  const right = spellings(deal.answer)
  const match = (folded(guess) ? formsOf(guess) : [guess]).find(
    (form) => right.includes(form) || close.includes(form),
  )
  return match !== undefined && right.includes(match)
}
