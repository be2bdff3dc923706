import { msg } from '@lingui/core/macro'
import { roundInPlay, type Play } from '../../engine/context'
import { currentStep } from '../../engine/position'
import { personName, type Table } from '../../engine/table'
import type { Message } from '../../model/message'
import type { Phone } from '../../model/state'
import { nameKey } from '../../model/text'

/** Whether the step at hand is answered in front of everyone, and so can be from the remote. */
export function isOpenToRemote(play: Play): boolean {
  const step = currentStep(play)
  if (step.kind === 'ballot') return ['shown', 'hands', 'spoken'].includes(step.method(play))
  return step.kind !== 'choice' || step.secrets === undefined
}

/** A phone that is let in before the reveal is sent its seat's slip, so that takes the laptop. */
export function whyNotFromRemote(table: Table, { person, name }: Phone): Message | null {
  const isClaimed = (id: string): boolean =>
    id === person || nameKey(personName(table, id)) === nameKey(name)
  const round = roundInPlay(table)?.round
  return round && !round.result && round.seats.some(isClaimed)
    ? msg`${name} is in this round. Let that phone in at the laptop, or after the reveal.`
    : null
}
