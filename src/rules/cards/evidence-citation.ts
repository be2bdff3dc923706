import { award } from '../parts/scoring'
import { seatChoices, seatsAnswered } from '../play'
import { pickSome } from '../questions'
import { choice } from '../steps/choice'
import { changeTurns, has, type Card } from './card'

const citations = choice({
  id: 'citations',
  scene: () => ({
    headline: 'Citations',
    say: 'Who cited a real clue or statement, faithfully and to the point? The table agrees.',
  }),
  question: (play) =>
    pickSome('Who earns a reasoning point?', seatChoices(play), { none: 'Nobody' }),
  correctable: () => 'Reasoning points',
})

export const evidenceCitation: Card = {
  number: 16,
  id: 'evidence-citation',
  name: 'Evidence Citation',
  home: 'no-elimination',
  line: 'Citing a real clue in the final turn earns a reasoning point.',
  stage: 'scoring',
  apply(recipe) {
    if (!has(recipe, 'final')) return 'it has no final turn to cite in'
    const changed = changeTurns(recipe, 'final', (step) => [
      { ...step, reminders: [...step.reminders, 'Cite a real clue for a reasoning point'] },
      citations,
    ])
    return {
      ...changed,
      columns: [...recipe.columns, 'reasoning'],
      ranked: [...recipe.ranked, 'reasoning'],
      score(play) {
        const outcome = recipe.score(play)
        const cited = award(play, seatsAnswered(play, citations.id), 'citation', 'reasoning')
        return { ...outcome, awards: [...outcome.awards, ...cited] }
      },
    }
  },
}
