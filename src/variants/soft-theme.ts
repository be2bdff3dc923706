import { msg } from '@lingui/core/macro'
import type { Variant } from '../engine/types'
import { addExtras, builtInto } from '../kit/amend'
import { swapOnRequest } from '../kit/people'

export const softTheme: Variant = {
  number: 9,
  id: 'soft-theme',
  name: msg`Soft-Theme Roles`,
  ...builtInto('light-theme'),
  effect: msg`Keeps on show that any role or prompt is swapped on request.`,
  stage: 'steps',
  apply: (recipe) => addExtras(recipe, { roundOverlays: [swapOnRequest] }),
}
