import { msg } from '@lingui/core/macro'
import type { Option } from '../../engine/option'
import type { GameContext } from '../../engine/types'
import { optionsWithoutBlindDeal } from '../../kit/common-options'
import { defineOption } from '../../kit/options'

const puzzlesOption = defineOption('puzzles', {
  label: msg`Puzzles`,
  choices: {
    standard: { label: msg`Standard`, detail: msg`Three to five suspects, and clues to trust.` },
    hard: { label: msg`Hard`, detail: msg`Five suspects, and clues that mislead.` },
  },
  default: 'standard',
})

export function isHard(context: GameContext): boolean {
  return puzzlesOption.value(context) === 'hard'
}

export const twoRoomOptions: Option[] = [puzzlesOption, ...optionsWithoutBlindDeal]
