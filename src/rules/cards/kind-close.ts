import { turns } from '../steps/turns'
import { afterPoints, type Card } from './card'

const close = turns(
  { id: 'kind-close', title: 'A kind close', tags: [], logged: false },
  'name one useful clue, or PASS.',
)

export const kindClose: Card = {
  number: 30,
  id: 'kind-close',
  name: 'Kind Reveal Close',
  home: 'word-imposter',
  line: 'After the reveal, once round the table: name one useful clue.',
  stage: 'scoring',
  apply: (recipe) => afterPoints(recipe, close),
}
