import { msg } from '@lingui/core/macro'
import { refuse } from '../model/connection/refusal'
import { at, range } from '../model/util/lists'
import type { Phase, Play, Recipe, Step, Table } from './types'

/** A visit is one pass through a phase. They are counted from 0, along the round's path. */
export function visitOf(play: Play): number {
  return play.round.path.length - 1
}

export function currentPhase(play: Play): Phase {
  const name = at(play.round.path, visitOf(play))
  const found = play.recipe.phases[name]
  if (!found) throw new RangeError(`${play.recipe.id} has no phase "${name}"`)
  return found
}

export function currentStep(play: Play): Step {
  const found = currentPhase(play).steps.find((step) => step.id === play.round.step)
  if (!found) throw new RangeError(`${play.recipe.id} has no step "${play.round.step}"`)
  return found
}

export function stepsOf(recipe: Recipe): Step[] {
  return Object.values(recipe.phases).flatMap((phase) => phase.steps)
}

/** Every step of every visit so far, each with the round as it stood at the end of that visit. */
export function stepsVisited(play: Play): { earlier: Play; step: Step }[] {
  return play.round.path.flatMap((_phase, visit) => {
    const earlier = playAt(play, visit)
    return currentPhase(earlier).steps.map((step) => ({ earlier, step }))
  })
}

/** The round as it stood at the end of an earlier visit. Later answers are not read from it. */
export function playAt<At extends Table>(play: Play<At>, visit: number): Play<At> {
  return { ...play, round: { ...play.round, path: play.round.path.slice(0, visit + 1) } }
}

/** An id for the present turn, so that a side action sent later can say which turn it is about. */
export function turnIdOf(play: Play): string {
  const { id, step, turn } = play.round
  return [id, visitOf(play), step, turn].join('/')
}

/** The round at an earlier turn, for a note that took longer than the turn did. */
export function playAtTurn(play: Play, turnId: string): Play {
  const [, , id, turn] = turnId.split('/')
  const candidates = stepsVisited(play).flatMap(({ earlier, step }) =>
    step.id === id && range(step.turnCount?.(earlier) ?? 1).includes(Number(turn))
      ? { ...earlier, round: { ...earlier.round, step: id, turn: Number(turn) } }
      : [],
  )
  const found = !play.round.result && candidates.find((each) => turnIdOf(each) === turnId)
  return found || refuse(msg`That round is over, so the note was not kept.`, 'stale')
}
