import { roundInPlay, type Play } from '../../engine/context'
import { currentStep } from '../../engine/position'
import { personName, type Table } from '../../engine/table'

import type { Phone } from '../../model/state'
import { nameKey } from '../../model/text'

/** Whether the step at hand is answered in front of everyone, and so can be from the remote. */
export function isOpenToRemote(play: Play): boolean {
  const step = currentStep(play)
  if (step.kind === 'ballot') return ['shown', 'hands', 'spoken'].includes(step.method(play))
  return step.kind !== 'choice' || step.secrets === undefined
}

/** Such a phone is sent that seat's slip as soon as it is let in. */
export function claimsSeatInRound(table: Table, { person, name }: Phone): boolean {
  const isClaimed = (id: string): boolean =>
    id === person || nameKey(personName(table, id)) === nameKey(name)
  const round = roundInPlay(table)?.round
  return round !== undefined && !round.result && round.seats.some(isClaimed)
}
