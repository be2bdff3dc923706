import { msg } from '@lingui/core/macro'
import type { Option, OptionChoice } from '../../engine/option'
import type { GameContext } from '../../engine/types'
import { dealOption, dealOptionWith, roundsOption } from '../../kit/common-options'
import { defineOption } from '../../kit/options'

const variantOption = defineOption('variant', {
  label: msg`Variant`,
  choices: {
    standard: { label: msg`Standard` },
    advanced: {
      label: msg`Advanced: there may be no Insider`,
      announcement: msg`One tile is set aside: there may be no Insider`,
    },
  },
  default: 'standard',
})

export const masterOption = defineOption('master', {
  label: msg`The Master`,
  choices: {
    random: { label: msg`Dealt at random` },
    rotate: { label: msg`Rotates clockwise` },
    organiser: {
      label: msg`Stays with the organiser`,
      whyOneTable: msg`The organiser can be the Master of one table only.`,
    },
  },
  default: 'random',
})

export const discussionOption = defineOption('discussion', {
  label: msg`Discussion`,
  choices: {
    flipped: { label: msg`As long as the questions took`, detail: msg`At least one minute.` },
    fresh: { label: msg`A fresh 5 minutes` },
  },
  default: 'flipped',
})

const masterDeals: OptionChoice = {
  id: 'blind',
  label: msg`On paper`,
  detail: msg`The Master writes the slips and deals blind.`,
  handsOn: true,
  ownToGame: true,
}

export const insiderOptions: Option[] = [
  roundsOption,
  variantOption,
  masterOption,
  discussionOption,
  { ...dealOption, choices: [...dealOptionWith('laptop', 'call').choices, masterDeals] },
]

export function isAdvanced(context: GameContext): boolean {
  return variantOption.value(context) === 'advanced'
}
