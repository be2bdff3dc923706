import { msg } from '@lingui/core/macro'
import { isDrawn, lastGivenClue, vetoedClue } from '../../../engine/clue-log'
import type { Play, Text } from '../../../engine/types'
import { GO_ON } from '../../../kit/steps/definition'
import { action, primary, type Controls, type HostAction } from '../../../model/screens/controls'
import { excerpt } from '../../../model/text/text'
import { mayBeOwnPhone, reasonToRedeal } from '../../sightings'
import { redealAction } from '../actions'

export const GO_ON_EVERYWHERE = msg`Go on at every table`

function redealOrGoOn(play: Play, hint: Text): Controls<Text> {
  return {
    hint,
    warns: true,
    actions: [
      { ...redealAction(play, msg`Redeal`), shortcut: 'next' },
      action(msg`Go on with this deal`, { type: 'resume' }),
      ...(mayBeOwnPhone(play)
        ? [action(msg`It was their own phone: go on`, { type: 'resume', ownPhone: true })]
        : []),
    ],
  }
}

/** For a screen that the table sees, on which a vetoed clue must not come up again. */
export function waysOnUnquoted(play: Play): HostAction[] {
  const vetoed = vetoedClue(play)
  if (!vetoed) return [primary(GO_ON, { type: 'resume' })]
  const strike = isDrawn(vetoed)
    ? msg`Remove the last line, and go on`
    : msg`Strike the last clue, and go on`
  return [
    primary(strike, { type: 'resume' }),
    action(msg`Keep it, and go on`, { type: 'resume', keepClue: true }),
  ]
}

function waysOnFromVeto(play: Play): HostAction[] {
  if (play.round.log.some(isDrawn)) return waysOnUnquoted(play)
  const vetoed = vetoedClue(play)
  if (vetoed) {
    return [
      primary(msg`Strike “${{ clue: excerpt(vetoed.text) }}”, and go on`, { type: 'resume' }),
      action(msg`It was something else: keep the clue`, { type: 'resume', keepClue: true }),
    ]
  }
  const earlier = lastGivenClue(play)
    ? [action(msg`Strike the last clue`, { type: 'strike-clue' })]
    : []
  return [primary(msg`Go on, with a new topic`, { type: 'resume' }), ...earlier]
}

function afterVeto(play: Play): Controls<Text> {
  const replacement = play.recipe.dealing.material?.replacement
  if (replacement && !play.round.result) {
    const replace = redealAction(play, replacement)
    const keep = action(msg`Keep it, and go on`, { type: 'resume' })
    return { hint: msg`Ask no questions.`, actions: [{ ...replace, shortcut: 'next' }, keep] }
  }
  const redeals = play.round.result ? [] : [redealAction(play, msg`Redeal with fresh material`)]
  return {
    hint: msg`Ask no questions. If replacing it would give a word or role away, redeal.`,
    actions: [...waysOnFromVeto(play), ...redeals],
  }
}

export function pausedControls(play: Play): Controls<Text> {
  const { pause, table } = play.round
  const reason = reasonToRedeal(play)
  if (reason) return redealOrGoOn(play, reason)
  if (pause === 'veto') return afterVeto(play)
  const isEverywhere = table !== undefined && (pause === 'room' || pause === 'restart')
  const actions = isEverywhere
    ? [
        primary(GO_ON_EVERYWHERE, { type: 'resume-all' }),
        action(msg`Go on at this table alone`, { type: 'resume' }),
      ]
    : [primary(GO_ON, { type: 'resume' })]
  if (pause !== 'restart') return { actions }
  return { hint: msg`Parlour was interrupted, so it paused where it was.`, actions }
}
