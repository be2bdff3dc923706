import { msg } from '@lingui/core/macro'
import type { StepAnswer } from '../model/game/state'
import { range } from '../model/util/lists'
import type { Answer, Question } from '../model/game/question'
import { refuse } from '../model/connection/refusal'
import { answerLog, currentAnswer, wasAnswered } from './answers'
import { currentPhase, playAt, stepsVisited, visitOf } from './context'
import { accept, problemWith } from './questions'
import { settleRound } from './results'
import { activeSeats } from './seats'
import type { Play, Text } from './types'

export interface KeyedEntry extends StepAnswer {
  id: string
  label: Text
  question: Question<Text>
}

/** What was keyed in during a round, and so may have been mistyped. */
export function entriesOf(play: Play): KeyedEntry[] {
  return stepsVisited(play).flatMap(({ earlier, step }) => {
    const visit = visitOf(earlier)
    const offered = wasAnswered(earlier, step) ? (step.corrections?.(earlier) ?? []) : []
    return offered.flatMap(({ seat, label, question }) => {
      const answer = currentAnswer(earlier, step.id, seat)
      return answer
        ? { ...answer, id: `${visit}/${step.id}/${seat ?? 'all'}`, label, question }
        : []
    })
  })
}

function keepsItsPath(play: Play, corrected: KeyedEntry): boolean {
  const { path } = play.round
  const samePhases = range(path.length - 1).every((visit) => {
    const earlier = playAt(play, visit)
    return currentPhase(earlier).next?.(earlier) === path[visit + 1]
  })
  if (!samePhases) return false
  const others = entriesOf(play).filter(
    ({ step, visit }) => step !== corrected.step || visit !== corrected.visit,
  )
  return others.every(({ question, value }) => !problemWith(question, value))
}

/** What each answer was given in view of: who was still in, and whatever else its step says. */
function premisesOf(play: Play): string {
  const premises = stepsVisited(play).map(({ earlier, step }) => [
    step.premise?.(earlier),
    wasAnswered(earlier, step) && activeSeats(earlier),
  ])
  return JSON.stringify(premises)
}

export function correctEntry(play: Play, entryId: string, value: Answer): void {
  const { round } = play
  if (!round.result) refuse(msg`That round has not been revealed yet. Use undo instead.`)
  const entry =
    entriesOf(play).find(({ id }) => id === entryId) ?? refuse(msg`That cannot be changed.`)
  const { step, visit, seat } = entry
  const premises = premisesOf(play)
  round.answers = [...answerLog(round), { step, visit, seat, value: accept(entry.question, value) }]
  if (!keepsItsPath(play, entry) || premisesOf(play) !== premises) {
    refuse(
      msg`That would have changed how the round went on, so it cannot be rescored. Void the round instead.`,
    )
  }
  round.undo = []
  round.result.corrected = true
  settleRound(play)
}

export function voidRound(play: Play): void {
  const { result } = play.round
  if (!result) refuse(msg`That round has not been revealed yet. Redeal it instead.`)
  result.voided = true
  result.awards = []
}
