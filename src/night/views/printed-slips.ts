import { msg } from '@lingui/core/macro'
import { needRound, type Play } from '../../engine/context'
import { currentStep } from '../../engine/position'
import { allSeats } from '../../engine/seats'
import type { PrivateTask } from '../../engine/steps/step'
import { dealStep, taskName } from '../../engine/tasks'
import { languagesAt } from '../../kit/readers'
import { dealtBlind, dealtOnPaper, faceOf, slipsToWrite, writtenText } from '../../kit/slips'
import { repeat } from '../../model/lists'
import { dotSeparated, inLanguage, type Text } from '../../model/message'
import { refuse } from '../../model/refusal'
import type { Face } from '../../model/slip-view'
import type { Slip, State } from '../../model/state'
import { whyVeiled } from '../devices/console'
import { tableOf } from '../table'
import type { Library } from '../world'
import { faceFor, faceIn } from './faces'

export interface PrintedSlip<Words = string> {
  /** Null in a blind deal, where the outside says nothing. */
  owner: Words | null
  face: Face<Words>
  language: string
}

/** Anyone may draw it, so it says what it is in every language at the table. */
function blindSlip(play: Play, slip: Slip): PrintedSlip<Text> {
  const seats = allSeats(play)
  const [language = play.table.language, ...others] = languagesAt(play, seats)
  const face = faceIn(language, faceFor(play, seats, faceOf(play, slip)))
  const inOthers = others.map((other) => inLanguage(other, writtenText(play, slip)))
  const translation = dotSeparated([face.translation, ...inOthers])
  return { owner: null, face: { ...face, translation }, language }
}

/** A group gets one in each of its languages. */
function slipsOfTask(play: Play, task: PrivateTask): PrintedSlip<Text>[] {
  const { face, seats } = task
  if (!face) return []
  return languagesAt(play, seats).map((language) => ({
    owner: inLanguage(language, taskName(play, task)),
    face: faceIn(language, faceFor(play, seats, face)),
    language,
  }))
}

export function printedSlips({ night }: State, library: Library): PrintedSlip<Text>[] {
  const play = needRound(tableOf(night, library))
  const step = dealStep(play)
  const problem = whyVeiled(play)
  if (problem) refuse(problem)
  if (!step?.printable || step !== currentStep(play) || !dealtOnPaper(play)) {
    refuse(msg`Slips can be printed only during a deal on paper.`)
  }
  if (dealtBlind(play)) {
    return slipsToWrite(play).flatMap(({ slip, copies }) => repeat(blindSlip(play, slip), copies))
  }
  return step.tasks(play).flatMap((task) => slipsOfTask(play, task))
}
