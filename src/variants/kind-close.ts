import { msg } from '@lingui/core/macro'
import type { Variant } from '../engine/types'
import { afterPoints } from '../kit/amend'
import { addressing, turns } from '../kit/steps/turns'

const kindWords = turns({
  id: 'kind-close',
  title: msg`A kind close`,
  prompt: addressing((name) => msg`End on a kind note, ${name}: name one useful clue, or PASS.`),
  tags: [],
  logged: false,
})

export const kindClose: Variant = {
  number: 30,
  id: 'kind-close',
  name: msg`Kind Reveal Close`,
  home: 'word-imposter',
  effect: msg`After the reveal, once round the table: name one useful clue.`,
  stage: 'scoring',
  apply: (recipe) => afterPoints(recipe, kindWords),
}
