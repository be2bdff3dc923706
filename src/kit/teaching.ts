import { msg } from '@lingui/core/macro'
import { currentStep } from '../engine/context'
import { rulesInForce } from '../engine/variants'
import type { Overlay, Play, Recipe, Step, Text } from '../engine/types'
import { amend } from './amend'
import { TALLY_STEP } from './votes/tally'
import { isBallot } from './votes/voters'

function adviceFor(play: Play, step: Step): Text[] {
  const catches = play.recipe.phases.start.steps.some(({ tags }) => tags.includes('vote'))
  if (step.tags.includes('clue')) {
    return [
      msg`A clue is short. It is never the word, its spelling or its initial.`,
      msg`Too plain, and you give the secret away. Too vague, and you look suspect.`,
    ]
  }
  if (step.tags.includes('final')) return [msg`Say which clue seemed odd to you. Anyone may pass.`]
  if (step.tags.includes('vote')) {
    const isPlain = isBallot(step) && (step.maxNames?.(play) ?? 1) === 1
    return [
      isPlain
        ? msg`Name one other player, or PASS. The hidden player votes too.`
        : msg`Accuse whoever you suspect, or pass. Whoever is hiding votes too.`,
      msg`A catch needs more than half of the ballots that name someone.`,
    ]
  }
  if (catches && (step.id === TALLY_STEP || play.round.result)) {
    return [
      msg`Anything short of a majority is an escape.`,
      msg`Two votes of four is only half: that is an escape. So is everyone passing.`,
    ]
  }
  return rulesInForce(play).recipe.about.howTo
}

function coaching(play: Play): Overlay {
  if (play.round.kind !== 'teaching') return {}
  const rows = adviceFor(play, currentStep(play)).map((text) => ({ text }))
  return { panels: [{ title: msg`How it works`, topic: 'coaching', style: 'lines', rows }] }
}

/** Adds an open, unscored first round, with coaching on the display. */
export function withTeaching(recipe: Recipe): Recipe {
  return amend(recipe, {
    schedule: { teaching: true },
    extras: { roundOverlays: [coaching, ...recipe.extras.roundOverlays] },
  })
}
