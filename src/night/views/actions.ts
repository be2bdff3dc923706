import { msg } from '@lingui/core/macro'
import { votingHasBegun } from '../../engine/ballots'
import type { Play } from '../../engine/context'
import { ALREADY_SETTLED } from '../../engine/game-flow'
import { isFreshDeal } from '../../engine/tasks'
import { maySend, type HostCommand } from '../../model/commands'
import type { Action } from '../../model/host-view'
import { sentences, type Message, type Text } from '../../model/message'
import type { PhoneAction } from '../../model/phone-view'

export type HostAction = Action<Text>

export function action(label: Text, command: HostCommand, problem?: Text | null): HostAction {
  return problem ? { label, command, unavailable: problem } : { label, command }
}

/** The one obvious next action, which Space presses. */
export function primary(label: Text, command: HostCommand, problem?: Text | null): HostAction {
  return { ...action(label, command, problem), shortcut: 'next' }
}

/** Those of the host's actions that a phone, or the remote, may send. */
export function forPhone(screen: 'phone' | 'remote', actions: HostAction[]): PhoneAction<Text>[] {
  return actions.filter((each): each is HostAction & PhoneAction<Text> =>
    maySend(screen, each.command),
  )
}

export function nextAction(label: Text): HostAction {
  return primary(label, { type: 'next' })
}

export function unveilAction(label: Message): HostAction {
  return primary(label, { type: 'unveil', shown: true })
}

/** What to ask the host before a redeal, unless it loses nothing but a fresh deal. */
export function redealQuestion(play: Play): Text | undefined {
  if (isFreshDeal(play) || play.round.result) return undefined
  const progress = votingHasBegun(play) ? msg`Ballots have been cast.` : msg`Play has begun.`
  return sentences(progress, play.recipe.schedule.words.confirmRedeal)
}

export function redealAction(play: Play, label: Message): HostAction {
  const plain = action(label, { type: 'redeal' }, play.round.result && ALREADY_SETTLED)
  const confirm = redealQuestion(play)
  return confirm ? { ...plain, confirm, risky: true } : plain
}
