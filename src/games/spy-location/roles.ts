import { msg } from '@lingui/core/macro'
import { defineRoles } from '../../kit/roles'
import { dealtWord } from '../../kit/slips'

export const spyRoles = defineRoles({
  sides: { spy: 'hidden', locals: 'plain' },
  roles: {
    spy: {
      side: 'spy',
      name: msg`Spy`,
      picture: 'detective',
      note: msg`Work out where they are, and blend in.`,
    },
    local: {
      side: 'locals',
      name: msg`Local`,
      note: (play, { job }) =>
        job
          ? msg`Your job: ${{ job: dealtWord(play, job) }}. Play the part, but never name the place.`
          : msg`Show that you know it, but never name it.`,
    },
  },
})
