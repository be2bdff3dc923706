import { answerLog, storeAnswer } from './answers'
import { currentPhase, currentStep } from './context'
import { advanceCursor, openFrom, openTurn } from './cursor'
import { activeSeats, LEFT } from './seats'
import { bumpStepVersion } from './table'
import { reopenTasks, stepTasks, unfinishedTasks } from './tasks'
import type { LiveTable, Play } from './types'

// How a round goes on when somebody goes out in the middle of a step.

/** During the deal nothing has been played yet, so leaving is then as in any other game. */
export function goesOutByLeaving({ recipe, round }: Play, person: string): boolean {
  const isUnderWay = round.path.length > 1 && !round.result
  return recipe.ghosts !== undefined && isUnderWay && round.seats.includes(person)
}

/** Whether a question that is open has been put with other names on it. */
function isAskedAfresh(play: Play, before: Play): boolean {
  const isAsking = currentStep(play).decides || stepTasks(before).some(({ question }) => question)
  return isAsking && activeSeats(play).length < activeSeats(before).length
}

/** `store` adds the answer that puts them out. */
export function playOnWithout(play: Play<LiveTable>, store: () => void): void {
  const { round } = play
  const before = { ...play, round: { ...round, answers: answerLog(round) } }
  store()
  round.undo = []
  bumpStepVersion(play.table)
  // Everyone answers again, or those who had named the leaver would stand out.
  if (isAskedAfresh(play, before)) reopenTasks(play)

  const [phase, step] = [currentPhase(play), currentStep(play)]
  if (phase.isCutShort?.(play)) return void openFrom(play, phase.steps.length)
  const outcome = step.afterExit?.(play, before)
  const isDone = step.endsWithTasks && unfinishedTasks(play).length === 0
  if (outcome === 'same-turn') openTurn(play)
  else if (outcome === 'next-step' || isDone) advanceCursor(play, 'next-step')
}

export function leaveRound(play: Play<LiveTable>, person: string): void {
  const { round } = play
  const seat = round.seats.indexOf(person)
  round.unseen = round.unseen.filter((other) => other !== seat)
  round.rereading = round.rereading.filter((other) => other !== seat)
  playOnWithout(play, () => storeAnswer(play, { step: LEFT, seat, value: [] }))
}
