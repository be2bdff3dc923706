import { msg } from '@lingui/core/macro'
import { ballotsOption } from '../../kit/common-options'
import { dealSteps } from '../../kit/deal'
import { catchVote } from '../../kit/hunt'
import {
  defineImposterGame,
  imposterHunt,
  imposterOptions,
  SAME_WORD_BUT_ONE,
} from '../../kit/imposter'
import { withoutOption } from '../../kit/options'
import { singlePhase } from '../../kit/phases'
import { reveal } from '../../kit/reveal'
import { asGestures, cluePass, finalStatements } from '../../kit/talk'

export const silentSignal = defineImposterGame({
  id: 'silent-signal',
  about: {
    name: msg`Silent Signal Round`,
    tagline: msg`Mime first, talk later, and accuse out loud.`,
    howTo: [
      SAME_WORD_BUT_ONE,
      msg`One silent gesture each, one spoken clue, then a final statement.`,
      msg`Vote aloud in seat order. More than half of the names cast is a catch.`,
    ],
    pictures: ['shushing-face', 'waving-hand', 'megaphone'],
    set: { hue: 235, pattern: 'stars', emblem: 'shushing-face' },
    needs: msg`No props`,
  },
  setup: { options: withoutOption(imposterOptions, ballotsOption) },
  phases: singlePhase([
    ...dealSteps(msg`Start the gestures`),
    asGestures(cluePass('clue-1', msg`First clues`)),
    cluePass('clue-2', msg`Spoken clues`),
    finalStatements(),
    ...catchVote(imposterHunt, { method: () => 'spoken' }),
    ...reveal(),
  ]),
})
