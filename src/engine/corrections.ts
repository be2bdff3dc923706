import { msg } from '@lingui/core/macro'
import { range } from '../model/lists'
import type { Text } from '../model/message'
import type { Question } from '../model/question'
import { refuse } from '../model/refusal'
import type { StepAnswer } from '../model/state'
import { storedAnswer } from './answers'
import type { Play } from './context'
import { currentPhase, playAt } from './position'
import { accept, asGiven, problemWith } from './questions'
import { settleRound } from './results'
import { kindOf } from './steps/kinds'

export interface KeyedEntry extends StepAnswer {
  id: string
  label: Text
  question: Question<Text>
}

/** What was keyed in during a round, and so may have been mistyped. */
export function entriesOf(play: Play): KeyedEntry[] {
  return range(play.round.path.length).flatMap((visit) => {
    const earlier = playAt(play, visit)
    return currentPhase(earlier).steps.flatMap((step) => {
      const asked = earlier.round.answers.some((a) => a.step === step.id && a.visit === visit)
      const offered = asked ? (kindOf(step).correctable?.(earlier, step) ?? []) : []
      return offered.flatMap(({ seat, label, question }) => {
        const value = storedAnswer(earlier, step.id, { seat, visit })
        const id = `${visit}/${step.id}/${seat ?? 'all'}`
        return value ? [{ id, label, question, step: step.id, visit, seat, value }] : []
      })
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
  const others = entriesOf(play).filter((entry) => entry.step !== corrected.step)
  return others.every(({ question, value }) => !problemWith(question, asGiven(question, value)))
}

function premisesOf(play: Play): string {
  const premises = range(play.round.path.length).flatMap((visit) => {
    const earlier = playAt(play, visit)
    return currentPhase(earlier).steps.map(
      (step) => step.kind === 'choice' && step.premise?.(earlier),
    )
  })
  return JSON.stringify(premises)
}

export function correctEntry(play: Play, entryId: string, value: string[]): void {
  const { round } = play
  if (!round.result) refuse(msg`That round has not been revealed yet. Use undo instead.`)
  const entry =
    entriesOf(play).find(({ id }) => id === entryId) ?? refuse(msg`That cannot be changed.`)
  const { step, visit, seat } = entry
  const premises = premisesOf(play)
  round.answers.push({ step, visit, seat, value: accept(entry.question, value) })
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
