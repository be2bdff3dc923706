import { currentStep, type Play } from '../play'
import type { Recipe } from '../recipe'
import type { Overlay, Step } from '../steps/step'

function adviceFor(play: Play, step: Step): string[] {
  const catches = play.recipe.phases.start.steps.some(({ tags }) => tags.includes('vote'))
  if (step.tags.includes('clue')) {
    return [
      'A clue is short. It is never the word, its spelling or its initial.',
      'Too plain, and you give the secret away. Too vague, and you look suspect.',
    ]
  }
  if (step.tags.includes('final')) return ['Say which clue seemed odd to you. Anyone may pass.']
  if (step.tags.includes('vote')) {
    return [
      'Name one other player, or PASS. The hidden player votes too.',
      'A catch needs more than half of the ballots that name someone.',
    ]
  }
  if (catches && (step.id === 'tally' || play.round.result)) {
    return [
      'Anything short of a majority is an escape.',
      'Two votes of four is only half: that is an escape. So is everyone passing.',
    ]
  }
  return [...play.recipe.howTo]
}

function coaching(play: Play): Overlay {
  if (play.round.kind !== 'teaching') return {}
  const rows = adviceFor(play, currentStep(play)).map((text) => ({ text }))
  return { panels: [{ title: 'How it works', style: 'lines', rows }] }
}

/** Adds an open, unscored first round, with coaching on the display. */
export function withTeaching(recipe: Recipe): Recipe {
  return { ...recipe, teaching: true, roundOverlays: [coaching, ...recipe.roundOverlays] }
}
