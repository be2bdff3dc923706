import { msg } from '@lingui/core/macro'
import type { Text, Variant } from '../engine/types'
import { amend, changeTurns, hasStep } from '../kit/amend'
import { withHowToUpdated } from '../kit/how-to'
import { textOption } from '../kit/options'
import { addressing } from '../kit/steps/turns'
import { LANGUAGE_CODES, languageName, namesOfLanguage } from '../model/text/languages'

/** One of Parlour's own languages is called what each reader calls it. Any other is as it was typed. */
function languageCalled(typed: string): Text {
  const code = LANGUAGE_CODES.find((each) => languageName(each) === typed)
  return code ? { text: typed, wordings: namesOfLanguage(code) } : typed
}

const languageOption = textOption('language', {
  label: msg`Clue language`,
  default: 'English',
  defaultIn: languageName,
  announce: (typed) => msg`Clues are in ${{ language: languageCalled(typed) }}`,
})

const prompt = addressing(
  (name, play) =>
    msg`${name}, give one word in ${{ language: languageCalled(languageOption.value(play)) }}, or pass.`,
)

export const oneWordClues: Variant = {
  number: 5,
  id: 'one-word-clues',
  name: msg`Clue Word Limit`,
  home: 'word-imposter',
  effect: msg`A clue is one word. A longer one is skipped, with no retry.`,
  stage: 'steps',
  objection: (recipe) =>
    hasStep(recipe, 'clue') ? null : msg`That game has no clue passes to limit.`,
  apply(recipe) {
    const limited = changeTurns(recipe, 'clue', (step) =>
      step.tags.includes('gesture') ? step : { ...step, oneWord: true, prompt },
    )
    const options = [...recipe.setup.options, languageOption]
    return withHowToUpdated(amend(limited, { setup: { options } }))
  },
}
