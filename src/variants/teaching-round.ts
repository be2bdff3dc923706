import { msg } from '@lingui/core/macro'
import type { Variant } from '../engine/types'
import { builtInto, hasStep } from '../kit/amend'
import { withTeaching } from '../kit/teaching'

export const teachingRound: Variant = {
  number: 4,
  id: 'teaching-round',
  name: msg`Open-Role Teaching Round`,
  ...builtInto('practice'),
  effect: msg`Adds a first round with every slip face up, and no score.`,
  stage: 'schedule',
  objection(recipe) {
    const showsRoles = hasStep(recipe, 'roles')
    if (recipe.ghosts || (recipe.secrecy.unaware && !showsRoles))
      return msg`With every slip face up, that game would have nothing to vote on.`
    return showsRoles ? null : msg`That game has no hidden roles to show.`
  },
  apply: withTeaching,
}
