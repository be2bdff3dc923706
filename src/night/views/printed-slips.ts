import { msg } from '@lingui/core/macro'
import { currentStep, needRound } from '../../engine/context'
import type { PrivateTask } from '../../engine/scene'
import { allSeats } from '../../engine/seats'
import { dealStep, dealtTasks, taskName } from '../../engine/tasks'
import type { Play, Slip } from '../../engine/types'
import { languagesAt } from '../../kit/readers'
import { dealtBlind, dealtOnPaper, slipContentOf, slipsToWrite, writtenText } from '../../kit/slips'
import { repeat } from '../../model/util/lists'
import { dotSeparated, inLanguage, type Text } from '../../model/text/message'
import { refuse } from '../../model/connection/refusal'
import type { SlipContent } from '../../model/screens/slip-view'
import type { State } from '../../model/night/state'
import { whyVeiled } from '../devices/laptop'
import { tableOf } from '../table'
import type { AppContext } from '../world'
import { contentFor, contentIn } from './slip'

export interface PrintedSlip<Words = string> {
  /** Null in a blind deal, where the outside says nothing. */
  owner: Words | null
  content: SlipContent<Words>
  language: string
}

/** Anyone may draw it, so it says what it is in every language at the table. */
function blindSlip(play: Play, slip: Slip): PrintedSlip<Text> {
  const seats = allSeats(play)
  const [language = play.table.language, ...others] = languagesAt(play, seats)
  const content = contentIn(language, contentFor(play, seats, slipContentOf(play, slip)))
  const inOthers = others.map((other) => inLanguage(other, writtenText(play, slip)))
  const translation = dotSeparated([content.translation, ...inOthers])
  return { owner: null, content: { ...content, translation }, language }
}

/** A group gets one in each of its languages. */
function slipsOfTask(play: Play, task: PrivateTask): PrintedSlip<Text>[] {
  const { content, seats } = task
  if (!content) return []
  return languagesAt(play, seats).map((language) => ({
    owner: inLanguage(language, taskName(play, task)),
    content: contentIn(language, contentFor(play, seats, content)),
    language,
  }))
}

export function printedSlips({ night }: State, app: AppContext): PrintedSlip<Text>[] {
  const play = needRound(tableOf(night, app))
  const step = dealStep(play)
  const problem = whyVeiled(play)
  if (problem) refuse(problem)
  if (!step?.printable || step !== currentStep(play) || !dealtOnPaper(play)) {
    refuse(msg`Slips can be printed only during a deal on paper.`)
  }
  if (dealtBlind(play)) {
    return slipsToWrite(play).flatMap(({ slip, copies }) => repeat(blindSlip(play, slip), copies))
  }
  return dealtTasks(play).flatMap((task) => slipsOfTask(play, task))
}
