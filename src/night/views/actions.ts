import { msg } from '@lingui/core/macro'
import { isBeingDecided } from '../../engine/answers'
import type { Play } from '../../engine/types'
import { ALREADY_SETTLED } from '../../engine/game-flow'
import { isFreshDeal } from '../../engine/tasks'
import { maySend } from '../../model/connection/commands'
import { action, type HostAction } from '../../model/screens/controls'
import { sentences, type Message, type Text } from '../../model/text/message'
import type { PhoneAction } from '../../model/phones/view'

/** Those of the host's actions that the remote may send. */
export function forRemote(actions: HostAction[]): PhoneAction<Text>[] {
  return actions.filter((each): each is HostAction & PhoneAction<Text> =>
    maySend('remote', each.command),
  )
}

/** What to ask the host before a redeal, unless it loses nothing but a fresh deal. */
export function redealQuestion(play: Play): Text | undefined {
  if (isFreshDeal(play) || play.round.result) return undefined
  const progress = isBeingDecided(play) ? msg`Ballots have been cast.` : msg`Play has begun.`
  return sentences(progress, play.recipe.schedule.words.confirmRedeal)
}

export function redealAction(play: Play, label: Message): HostAction {
  const plain = action(label, { type: 'redeal' }, play.round.result && ALREADY_SETTLED)
  const confirm = redealQuestion(play)
  return confirm ? { ...plain, confirm, risky: true } : plain
}
