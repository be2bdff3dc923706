import { msg } from '@lingui/core/macro'
import { defineOption } from '../../kit/options'

export const seerOption = defineOption('seer', {
  label: msg`Seer`,
  choices: {
    no: { label: msg`No Seer` },
    yes: {
      label: msg`One GOOD player knows who is MISCHIEF`,
      announcement: msg`One of the GOOD is a Seer, who knows MISCHIEF`,
    },
  },
  default: 'no',
})

export const approvalsOption = defineOption('approvals', {
  label: msg`Approvals`,
  choices: {
    totals: { label: msg`By hand, as a total` },
    each: { label: msg`By hand, seat by seat`, detail: msg`Anyone with a phone votes on it.` },
    laptop: { label: msg`On phones or the laptop` },
  },
  default: 'totals',
  defaultIfRemote: 'each',
})

export const resultsOption = defineOption('results', {
  label: msg`Result slips`,
  choices: {
    paper: {
      label: msg`On paper`,
      detail: msg`You shuffle them and enter how many say FAIL.`,
      handsOn: true,
    },
    laptop: { label: msg`In private`, detail: msg`Each plays on their phone, or on the laptop.` },
  },
  default: 'paper',
  defaultIfRemote: 'laptop',
})
