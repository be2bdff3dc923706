import { msg } from '@lingui/core/macro'
import type { Variant } from '../engine/types'
import { amend, changeTurns, hasStep } from '../kit/amend'
import { askSeats } from '../kit/ask'
import { award, withAwards } from '../kit/scoring'
import { choice, forTheTable } from '../kit/steps'

const cited = askSeats('citations', {
  prompt: msg`Who earns a reasoning point?`,
  none: msg`Nobody`,
})

const agreeCitations = choice(cited, {
  by: forTheTable,
  scene: () => ({
    headline: msg`Citations`,
    say: msg`Who did their homework? A real clue, quoted fairly, earns a point if you all agree.`,
  }),
  correctable: () => msg`Reasoning points`,
})

export const evidenceCitation: Variant = {
  number: 16,
  id: 'evidence-citation',
  name: msg`Evidence Citation`,
  home: 'no-elimination',
  effect: msg`Citing a real clue in the final turn earns a reasoning point.`,
  stage: 'scoring',
  objection: (recipe) =>
    hasStep(recipe, 'final') ? null : msg`That game has no final turn to cite in.`,
  apply(recipe) {
    const changed = changeTurns(recipe, 'final', (step) => [
      { ...step, reminders: [...step.reminders, msg`Cite a real clue for a reasoning point`] },
      agreeCitations,
    ])
    const scoring = withAwards(recipe.scoring, (play, awards) => [
      ...awards,
      ...award(play, cited.picked(play), 'citation', 'reasoning'),
    ])
    return amend(changed, {
      scoring: {
        ...scoring,
        columns: [...scoring.columns, 'reasoning'],
        ranked: [...scoring.ranked, 'reasoning'],
      },
    })
  },
}
