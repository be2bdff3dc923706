import { msg } from '@lingui/core/macro'
import { isBeingDecided } from '../../engine/answers'
import type { Play } from '../../engine/types'
import { ALREADY_SETTLED } from '../../engine/game-flow'
import { isFreshDeal } from '../../engine/tasks'
import { BALLOT_IS_IN } from '../../kit/votes/ballot-view'
import { maySend } from '../../model/connection/commands'
import { action, type Controls, type HostAction } from '../../model/screens/controls'
import { sentences, type Message, type Text } from '../../model/text/message'
import type { PhoneAction, RemoteView } from '../../model/phones/view'
import { isOpenToRemote } from '../devices/phones'

/** Those of the host's actions that the remote, or a table's shared device, may send. */
export function offeredTo(screen: 'remote' | 'table', actions: HostAction[]): PhoneAction<Text>[] {
  return actions.filter((each): each is HostAction & PhoneAction<Text> =>
    maySend(screen, each.command),
  )
}

/** What the step asks, if it is answered in front of everyone. A vote says who has voted, and never how. */
export function openEntry(
  play: Play | null,
  { ask, sheet }: Controls<Text>,
): Pick<RemoteView<Text>, 'ask' | 'sheet'> {
  if (!play || !isOpenToRemote(play)) return { ask: null, sheet: null }
  const voters = sheet?.voters.map((voter) => ({
    ...voter,
    entered: voter.entered && BALLOT_IS_IN,
  }))
  return { ask: ask ?? null, sheet: voters ? { voters } : null }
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
