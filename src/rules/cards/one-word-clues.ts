import type { Option } from '../options'
import { option } from '../play'
import { addressed } from '../steps/turns'
import { adding, changeTurns, has, type Card } from './card'
import { withTalkRetold } from './retell'

const language: Option = { id: 'language', label: 'Clue language', choices: [], usual: 'English' }

export const oneWordClues: Card = {
  number: 5,
  id: 'one-word-clues',
  name: 'Clue Word Limit',
  home: 'word-imposter',
  line: 'A clue is one word. A longer one is skipped, with no retry.',
  stage: 'steps',
  apply(recipe) {
    if (!has(recipe, 'clue')) return 'it has no clue passes to limit'
    const limited = changeTurns(recipe, 'clue', (step) => {
      if (step.tags.includes('gesture')) return step
      return {
        ...step,
        oneWord: true,
        prompt: (play, speakers) =>
          addressed(`give one word in ${option(play, language.id)}, or pass.`)(play, speakers),
      }
    })
    return adding(withTalkRetold(limited), { options: [language] })
  },
}
