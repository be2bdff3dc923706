import { msg } from '@lingui/core/macro'
import type { Play } from '../../engine/types'
import { defineOption } from '../../kit/options'

export const nightOption = defineOption('night', {
  label: msg`At night`,
  choices: {
    moderated: {
      label: msg`Eyes closed`,
      detail: msg`You moderate from the console, which gives you the words.`,
      handsOn: true,
    },
    private: {
      label: msg`On phones`,
      detail: msg`No moderator. The laptop goes round to anyone who has no phone.`,
    },
  },
  default: 'moderated',
  defaultIfRemote: 'private',
})

export function isModerated(play: Play): boolean {
  return nightOption.value(play) === 'moderated'
}
