import { msg } from '@lingui/core/macro'
import type { Variant } from '../engine/types'
import { addExtras, builtInto } from '../kit/amend'
import { vetoMarker } from '../kit/people'

export const vetoToken: Variant = {
  number: 10,
  id: 'veto-token',
  name: msg`Veto Token`,
  ...builtInto('veto-night'),
  effect: msg`Keeps a veto marker on show. It is never counted or used up.`,
  stage: 'steps',
  apply: (recipe) => addExtras(recipe, { roundOverlays: [vetoMarker], gameOverlays: [vetoMarker] }),
}
