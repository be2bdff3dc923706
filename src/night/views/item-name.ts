import { msg } from '@lingui/core/macro'
import type { Text } from '../../model/message'
import type { ProgrammeItem } from '../../model/state'
import { planOf } from '../programme/items'
import type { NightTable } from '../table'

export function itemName({ night, catalogue }: NightTable, item: ProgrammeItem): Text {
  const plan = planOf(night, item)
  return plan.kind === 'game'
    ? catalogue.game(plan.settings.game).about.name
    : msg`A break of ${{ minutes: plan.minutes }} min`
}
