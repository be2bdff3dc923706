import { msg, plural } from '@lingui/core/macro'
import { stepsOf } from '../engine/context'
import type { Message, Variant } from '../engine/types'
import { addToHowTo, amend, changeSteps, hasStep } from '../kit/amend'
import { defineOption } from '../kit/options'
import { forTheTable, hourglass, varied } from '../kit/steps'

function lasting(count: number): { label: Message; announcement: Message } {
  const label = msg`${plural(count, { one: '# minute', other: '# minutes' })}`
  return { label, announcement: msg`The open argument lasts ${{ minutes: label }}` }
}

const minutesOption = defineOption('argument', {
  label: msg`Open argument`,
  choices: { '1': lasting(1), '2': lasting(2), '3': lasting(3) },
  default: '1',
})

const argument = hourglass({
  id: 'argument',
  tags: ['talk'],
  durationMs: (play) => Number(minutesOption.value(play)) * 60_000,
  defaultMs: ({ settings }) => Number(minutesOption.valueIn(settings)) * 60_000,
  scene: (play) => ({
    headline: msg`Argue it out`,
    say: varied(play)(
      msg`No turns now. Accuse, defend, interrupt!`,
      msg`The floor is open. Who do you not believe?`,
    ),
  }),
  stopLabel: msg`We have heard enough`,
  by: forTheTable,
})

export const openArgument: Variant = {
  id: 'open-argument',
  name: msg`Open argument`,
  effect: msg`Everyone talks freely, against the clock, ahead of the last words and the vote.`,
  isSuggested: true,
  clashes: {
    'accusation-clock': msg`That card fixes how long the talk lasts.`,
    'short-round': msg`That card fixes how long the talk lasts.`,
  },
  objection(recipe) {
    if (stepsOf(recipe).some(({ id }) => id === argument.id))
      return msg`That game has its own open argument.`
    return hasStep(recipe, 'role-vote') ? null : msg`That game has no vote for a hidden role.`
  },
  apply(recipe) {
    const before = hasStep(recipe, 'final') ? 'final' : 'role-vote'
    // Whatever that step would disclose, such as Insider's cleared Guesser, is out a step sooner.
    const argued = changeSteps(recipe, before, (step) => [
      { ...argument, discloses: step.discloses },
      step,
    ])
    const timed = amend(argued, { setup: { options: [minutesOption, ...recipe.setup.options] } })
    return addToHowTo(timed, 1, msg`There is an open argument too.`)
  },
}
