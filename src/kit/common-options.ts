import { msg, plural } from '@lingui/core/macro'
import type { Option } from '../engine/option'
import type { Message } from '../model/text/message'
import { changeOption, countOption, defineOption } from './options'

export const roundsOption = countOption('rounds', { label: msg`Rounds`, max: 12, default: 3 })

export function seconds(count: number): { label: Message } {
  return { label: msg`${plural(count, { one: '# second', other: '# seconds' })}` }
}

export const turnOption = defineOption('turn', {
  label: msg`Turn length`,
  choices: {
    '10': seconds(10),
    '20': seconds(20),
    '30': seconds(30),
    untimed: { label: msg`Untimed` },
  },
  default: '10',
  hosting: true,
})

export const advanceOption = defineOption('advance', {
  label: msg`Turns move on`,
  choices: {
    key: { label: msg`By key`, detail: msg`At zero a cue sounds, and you move on.` },
    auto: { label: msg`By themselves`, detail: msg`At zero the next turn starts.` },
  },
  default: 'key',
  hosting: true,
})

export const dealOption = defineOption('deal', {
  label: msg({ message: 'Deal', context: 'how the slips are dealt' }),
  choices: {
    laptop: {
      label: msg`Pass the laptop`,
      detail: msg`It goes round, and each holds to see their slip.`,
    },
    call: {
      label: msg`Call players up`,
      detail: msg`For a short cable: the display calls each in turn.`,
    },
    paper: {
      label: msg`On paper`,
      detail: msg`You write or print a slip for each seat.`,
      handsOn: true,
    },
    blind: {
      label: msg`On paper, blind`,
      detail: msg`Shuffle the slips, deal, and enter who held what at the reveal.`,
      handsOn: true,
    },
  },
  default: 'laptop',
  hosting: true,
})

/** The deal option with only some of its methods. */
export function dealOptionWith(...methods: ReturnType<typeof dealOption.value>[]): Option {
  const choices = dealOption.choices.filter(({ id }) => methods.some((method) => method === id))
  return { ...dealOption, choices }
}

export const ballotsOption = defineOption('ballots', {
  label: msg`Ballots`,
  choices: {
    shown: { label: msg`Shown on three`, detail: msg`Everyone writes, then shows at once.` },
    paper: {
      label: msg`Folded paper`,
      detail: msg`You collect them and key them in.`,
      handsOn: true,
    },
    laptop: { label: msg`In private`, detail: msg`Each votes on their phone, or on the laptop.` },
  },
  default: 'shown',
  defaultIfRemote: 'laptop',
  defaultIfSplit: 'laptop',
  hosting: true,
})

/** How a game with turns and a vote is hosted. */
export const hostingOptions: Option[] = [turnOption, advanceOption, dealOption, ballotsOption]

export const commonOptions: Option[] = [roundsOption, ...hostingOptions]

/** For games in which the app needs the roles mid-round, and so cannot deal blind. */
export const optionsWithoutBlindDeal = changeOption(commonOptions, dealOption, () =>
  dealOptionWith('laptop', 'call', 'paper'),
)
