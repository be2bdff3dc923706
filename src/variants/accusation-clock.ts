import { msg } from '@lingui/core/macro'
import type { Option } from '../engine/option'
import type { Variant } from '../engine/types'
import { amend, changeTurns, hasStep, stepsTagged } from '../kit/amend'
import { advanceOption, turnOption } from '../kit/common-options'
import { withHowToUpdated } from '../kit/how-to'
import { changeOption } from '../kit/options'
import { addressing, turns, type TurnsStep } from '../kit/steps/turns'

const WINDOW_MS = 90_000

function windowInPlaceOf({ order, reminders }: TurnsStep): TurnsStep {
  return turns({
    id: 'window',
    title: msg`The 90 seconds`,
    prompt: addressing((name) => [
      msg`${name}, the floor is yours. Be quick!`,
      msg`Go, ${name}! The clock is ticking.`,
    ]),
    order,
    reminders,
    windowMs: WINDOW_MS,
  })
}

/** The window has its own timing, so these options hold only for the turns after it. */
function relabelled(options: Option[]): Option[] {
  const length = changeOption(options, turnOption, () => ({ label: msg`Final turn length` }))
  return changeOption(length, advanceOption, () => ({ label: msg`Final turns move on` }))
}

export const accusationClock: Variant = {
  number: 7,
  id: 'accusation-clock',
  name: msg`Accusation Clock`,
  home: 'word-imposter',
  effect: msg`One 90-second window, split equally, replaces both clue passes.`,
  stage: 'timing',
  clashes: {
    'short-round': msg`They are two timings for the same talk.`,
    'one-word-clues': msg`The clock’s window leaves no clue passes to limit.`,
    'signal-round': msg`The clock’s window leaves no clue pass to mime.`,
  },
  objection(recipe) {
    if (stepsTagged(recipe, 'clue').length < 2 || hasStep(recipe, 'gesture')) {
      return msg`That game has no two spoken clue passes to replace.`
    }
    return hasStep(recipe, 'final')
      ? null
      : msg`That game has no final statements to follow the window.`
  },
  apply(recipe) {
    const [first] = stepsTagged(recipe, 'clue')
    const windowed = changeTurns(recipe, 'clue', (step) =>
      step === first ? windowInPlaceOf(step) : [],
    )
    const options = relabelled(recipe.setup.options)
    return withHowToUpdated(amend(windowed, { setup: { options } }))
  },
}
