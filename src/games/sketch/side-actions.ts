import { msg } from '@lingui/core/macro'
import { latestAnswer, storeAnswer } from '../../engine/answers'
import { clueTitle, isGiven, strikeClue } from '../../engine/clue-log'
import { currentStep } from '../../engine/context'
import { drawingOf } from '../../engine/drawing'
import { pickOne, picksOf, readChoice } from '../../engine/questions'
import { avatarAt, nameAt, seatChoices } from '../../engine/seats'
import type { Play, RoundSideAction } from '../../engine/types'
import type { SketchBoard } from './board-view'

const LIGHT = 'light-lines'
const ALL = 'all'

/** From the last line until the votes are shown. */
function isWeighingUp(play: Play): boolean {
  const { tags, discloses } = currentStep(play)
  const isBeforeTally = play.round.path.length === 1 && !discloses
  return isBeforeTally && !tags.includes('drawing') && drawingOf(play) !== undefined
}

export function litLines(play: Play): SketchBoard['lit'] {
  if (!isWeighingUp(play)) return ALL
  const [chosen] = picksOf(latestAnswer(play, LIGHT)?.value).map(readChoice)
  if (chosen === undefined) return 'in-turn'
  return typeof chosen === 'number' ? chosen : ALL
}

export const lightLines: RoundSideAction = {
  id: LIGHT,
  label: msg`Light one player’s lines`,
  isInstant: true,
  question(play) {
    const choices = [...seatChoices(play), { id: ALL, label: msg`All lines` }]
    return isWeighingUp(play) ? pickOne(msg`Light one player’s lines`, choices) : null
  },
  apply: (play, value) => storeAnswer(play, { step: LIGHT, seat: null, value }),
}

/** A veto takes the latest line by itself. This is for one that was drawn before that. */
export const removeLine: RoundSideAction = {
  id: 'remove-line',
  label: msg`Remove another line`,
  question(play) {
    const { log, pause, vetoed } = play.round
    const choices = log.flatMap((clue) => {
      const { key: id, seat } = clue
      if (seat === null || !isGiven(clue) || id === vetoed) return []
      const detail = clueTitle(play, clue)
      return { id, label: nameAt(play, seat), avatar: avatarAt(play, seat), detail }
    })
    return pause === 'veto' && choices.length > 0 ? pickOne(msg`Whose line?`, choices) : null
  },
  apply({ round }, [key]) {
    round.log.filter((clue) => clue.key === key).forEach(strikeClue)
    // The veto was about that one, so going on must not take the latest too.
    round.vetoed = null
  },
}
