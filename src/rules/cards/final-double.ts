import { CORRECT_READ } from '../parts/scoring'
import type { Play } from '../play'
import type { Overlay } from '../steps/step'
import { adding, type Card } from './card'

function doubleNote(play: Play): Overlay {
  return play.round.last ? { notes: ['Double round: a correct read earns 2'] } : {}
}

export const finalDouble: Card = {
  number: 28,
  id: 'final-double',
  name: 'Final Round Double',
  home: 'no-elimination',
  line: 'In the last round, a correct read earns 2.',
  stage: 'scoring',
  apply(recipe) {
    if (recipe.scoring !== 'accuracy') return 'it has no accuracy points to double'
    return {
      ...adding(recipe, { roundOverlays: [doubleNote] }),
      score(play) {
        const outcome = recipe.score(play)
        const awards = outcome.awards.map((award) =>
          play.round.last && award.reason === CORRECT_READ ? { ...award, points: 2 } : award,
        )
        return { ...outcome, awards }
      },
    }
  },
}
